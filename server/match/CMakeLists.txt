furball_part(match USES sim bot)
