furball_part(career USES secure)
