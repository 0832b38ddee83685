/* A hand that is not quite steady. */
#ifndef COMMON_PILOT_AIM_ERROR_H
#define COMMON_PILOT_AIM_ERROR_H

#include "common/flight/maths.h"
#include "common/world/rng.h"

/* Call once a tick. The error drifts over about a second, and keeps this deviation on each axis. */
void aim_error_wander(vec3s *error_rad, float deviation_rad, Rng *rng);

#endif
