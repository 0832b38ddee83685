furball_part(scene USES world)
