furball_part(host USES match school career)
