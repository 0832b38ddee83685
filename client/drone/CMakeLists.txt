furball_part(drone USES connection pilot assets)
furball_program(furball-drone drone)
