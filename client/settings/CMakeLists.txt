furball_part(settings USES input link)
