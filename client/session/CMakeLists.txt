furball_part(session USES scene wire)
