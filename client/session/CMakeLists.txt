furball_part(session USES sys scene wire)
