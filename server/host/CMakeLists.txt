furball_part(host USES match wire)
