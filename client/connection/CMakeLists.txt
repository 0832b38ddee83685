furball_part(connection USES session link assets)
