furball_part(ui USES render input replay)
