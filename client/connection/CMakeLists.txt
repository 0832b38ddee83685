furball_part(connection USES session meeting assets)
