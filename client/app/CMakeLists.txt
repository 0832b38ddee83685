furball_part(app USES menu connection assets PACKAGES sdl2)
furball_program(furball app)
