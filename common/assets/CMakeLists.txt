furball_part(assets USES sys world)
