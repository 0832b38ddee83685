furball_part(host USES coach match school career)
