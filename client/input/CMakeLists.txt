furball_part(input USES scene pilot sys PACKAGES sdl2)
