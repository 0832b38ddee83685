furball_part(link USES secure PACKAGES libenet)
