/* Turns "point the nose there" into stick and rudder. Mouse aim and bots share it. */
#ifndef COMMON_PILOT_AUTOPILOT_H
#define COMMON_PILOT_AUTOPILOT_H

#include "common/flight/flight.h"

typedef struct Steering {
    vec3s aim;         /* unit, world frame */
    vec3s swing_radps; /* how the aim is turning, as an axis times a rate; zero if it is still */
    float throttle;    /* 0 to 1 */
} Steering;

/* Estimates the swing of an aim that is given afresh every tick. Starts zeroed. */
typedef struct AimTracker {
    vec3s last_aim;
    vec3s swing_radps;
} AimTracker;

/* With the aim reached and still, the wings come level. Never fires. */
Controls autopilot_follow(Steering steering, const FlightState *jet, const Airframe *airframe);

/* What a jet does when its pilot has gone silent. */
Controls autopilot_level_off(const FlightState *jet, const Airframe *airframe);

/* Call once a step. Returns the swing for Steering; a jump in the aim counts as none. */
vec3s aim_tracker_follow(AimTracker *tracker, vec3s aim, float step_s);

#endif
