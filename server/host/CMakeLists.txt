furball_part(host USES match career)
