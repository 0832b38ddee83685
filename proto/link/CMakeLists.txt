furball_part(link USES sys world PACKAGES libenet)
