furball_part(directory USES meeting)
