furball_part(sim USES world)
