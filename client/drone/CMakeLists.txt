furball_part(drone USES connection pilot pipe assets)
furball_program(furball-drone drone)
