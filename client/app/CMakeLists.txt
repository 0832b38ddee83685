furball_part(app USES audio menu connection assets PACKAGES sdl2)
furball_program(furball app)
