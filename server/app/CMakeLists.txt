furball_part(server_app USES web assets files)
furball_program(furball-server server_app)
