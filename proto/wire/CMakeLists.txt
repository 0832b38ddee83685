furball_part(wire USES world)
