furball_part(app USES ui settings connection assets PACKAGES sdl2)
furball_program(furball app)
