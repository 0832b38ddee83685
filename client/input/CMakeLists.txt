furball_part(input USES scene pilot PACKAGES sdl2)
