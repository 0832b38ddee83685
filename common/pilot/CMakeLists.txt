furball_part(pilot USES world)
