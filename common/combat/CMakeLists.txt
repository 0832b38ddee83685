furball_part(combat USES flight)
