#include "server/coach/bend.h"

#define STEEPEST_SINE 0.9F
#define LEAST_SINE 0.03F

/* A turn is called by its side unless it is this many times more vertical than level. */
#define SIDE_PREFERENCE 1.7F

Bend bend_towards(vec3s velocity_mps, vec3s direction)
{
    const vec3s path = vec3_unit(velocity_mps);
    const vec3s left = vec3_unit(vec3_of(-path.y, path.x, 0));
    const float leftward = glms_vec3_dot(vec3_unit(direction), left);
    const float upward = glms_vec3_dot(vec3_unit(direction), glms_vec3_cross(path, left));

    if (fabsf(path.z) > STEEPEST_SINE || hypotf(leftward, upward) < LEAST_SINE) {
        return BEND_NONE;
    }
    if (fabsf(upward) > SIDE_PREFERENCE * fabsf(leftward)) {
        return upward > 0 ? BEND_UP : BEND_DOWN;
    }
    return leftward > 0 ? BEND_LEFT : BEND_RIGHT;
}
