/* Worlds with a few jets and no match, for tests of the simulation. */
#ifndef TESTS_SUPPORT_WORLDS_H
#define TESTS_SUPPORT_WORLDS_H

#include "server/sim/viewpoint.h"
#include "server/sim/world.h"

/* Open sea with hot weapons. Release it with free. */
World *world_of(int seats, uint64_t seed);

/* An unshielded F-16 in level flight. */
void put_jet(World *world, SeatId seat, Team team, vec3s position_m, float heading_rad,
             float speed_mps);

/* A wall 1,000 m high, along the y axis. */
void raise_a_ridge(Terrain *terrain);

/* Seat 0 gets these controls, and the rest fly straight on. Stops at the first kill. */
void world_run(World *world, Controls controls, float seconds);

#define CRUISE ((Controls){.throttle = 204})

#endif
