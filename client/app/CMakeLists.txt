furball_part(app USES ui connection assets PACKAGES sdl2)
furball_program(furball app)
