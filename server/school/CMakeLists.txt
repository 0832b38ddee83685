furball_part(school USES match)
