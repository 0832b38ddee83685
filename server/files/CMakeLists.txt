furball_part(files USES bot school assets)
