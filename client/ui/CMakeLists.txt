furball_part(ui USES render input)
