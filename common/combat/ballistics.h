/* The path of a round. Hits, tracers and the gunsight all follow this one closed form. */
#ifndef COMMON_COMBAT_BALLISTICS_H
#define COMMON_COMBAT_BALLISTICS_H

#include "common/combat/cannon.h"
#include "common/flight/flight.h"

typedef struct Trajectory {
    vec3s origin_m;
    vec3s direction;  /* unit */
    float speed_mps;  /* at the muzzle, the jet's own included */
    float drag_per_m; /* in the air where it was fired */
} Trajectory;

/* A round fired by this jet along `barrel`, a unit vector. */
Trajectory ballistics_fire(const FlightState *jet, vec3s barrel, const Cannon *cannon);

/* The jet's nose, off by the cannon's spread times two draws from a standard normal. */
vec3s ballistics_scatter(const FlightState *jet, const Cannon *cannon, float across, float up);

vec3s ballistics_position_m(const Trajectory *trajectory, float age_s);

/* How far the round has come along its direction, and how far it has fallen from it. */
float ballistics_distance_m(const Trajectory *trajectory, float age_s);
float ballistics_drop_m(const Trajectory *trajectory, float age_s);

/* The least distance between two things whose offset moves in a line from `from_m` to `to_m`. */
float ballistics_closest_m(vec3s from_m, vec3s to_m);

/* Their offset at that instant. */
vec3s ballistics_nearest_m(vec3s from_m, vec3s to_m);

#endif
