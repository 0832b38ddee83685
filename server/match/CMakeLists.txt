furball_part(match USES sim pilot)
