#include "common/pilot/aim_error.h"

#include "common/world/limits.h"

#define WANDER_S 1.0F

/* A random walk that is drawn back to zero. Its many even steps add up to a normal spread. */
void aim_error_wander(vec3s *error_rad, float deviation_rad, Rng *rng)
{
    const float fading = TICK_S / WANDER_S;
    const float reach_rad = deviation_rad * sqrtf(6 * fading);
    for (int axis = 0; axis < 3; axis++) {
        float *error = &error_rad->raw[axis];
        *error += rng_between(rng, -reach_rad, reach_rad) - fading * *error;
    }
}
