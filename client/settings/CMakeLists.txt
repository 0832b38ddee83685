furball_part(settings USES input meeting record)
