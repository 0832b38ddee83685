/* Works out where to point the nose so that a round meets a moving target. */
#ifndef COMMON_COMBAT_GUNSIGHT_H
#define COMMON_COMBAT_GUNSIGHT_H

#include "common/combat/cannon.h"
#include "common/flight/flight.h"

typedef struct Motion {
    vec3s position_m;
    vec3s velocity_mps;
    vec3s acceleration_mps2;
} Motion;

typedef struct GunSolution {
    vec3s direction; /* unit, world frame; a sensible lead even out of range */
    float range_m;   /* to the target now */
    float flight_s;  /* of the round */
    bool in_range;
} GunSolution;

/* Where something is after holding its turn, or its straight line, for a second or two. */
Motion motion_advance(Motion motion, float seconds);

GunSolution gunsight_solve(const FlightState *shooter, Motion target, const Cannon *cannon);

#endif
