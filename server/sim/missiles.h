/* Missiles in the air. They fly and hit in the server's own time. */
#ifndef SERVER_SIM_MISSILES_H
#define SERVER_SIM_MISSILES_H

#include "server/sim/world.h"

bool missiles_have_a_free_rail(const World *world, SeatId shooter);

/* Needs a free rail. */
void missiles_launch(World *world, SeatId shooter, SeatId target);

/* Call once the jets have flown. */
void missiles_step(World *world, const Catalog *catalog);

/* The jet drops a flare, which may fool each missile that follows it. */
void missiles_tempt(World *world, SeatId target, const Flare *flare);

/* Those that follow this seat lose it; those that it launched vanish. */
void missiles_lose(World *world, SeatId target);
void missiles_forget(World *world, SeatId shooter);

#endif
