/* Rounds in flight. Each is tested against the sky as its shooter saw it. */
#ifndef SERVER_SIM_GUNS_H
#define SERVER_SIM_GUNS_H

#include "server/sim/world.h"

/* A full pool loses the round. */
void guns_fire(World *world, SeatId shooter, const FlightState *jet, float rewind_ticks,
               const Cannon *cannon);

/* Call once the jets have flown. */
void guns_step(World *world, const Catalog *catalog);

void guns_forget(World *world, SeatId shooter);

#endif
