furball_part(files USES bot assets)
