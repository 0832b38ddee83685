furball_part(server_app USES web assets files directory router fleet recorder)
furball_program(furball-server server_app)
