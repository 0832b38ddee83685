furball_part(server_app USES host link assets files)
furball_program(furball-server server_app)
