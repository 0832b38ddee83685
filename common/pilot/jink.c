#include "common/pilot/jink.h"

#include "common/world/limits.h"

/* No rhythm can be learnt: each spell is longer or shorter by up to this share. */
#define IRREGULARITY 0.3F

/* The aim of a pull lies mostly across the path, so that the pull is full. */
#define PULL_AHEAD 0.5F

/* As far below the nose as the autopilot will push for, rather than roll. */
#define PUSH_RAD 0.33F

vec3s jink_rolling_pull(float roll_rad, Hand hand, const FlightReadings *now)
{
    const vec3s right = glms_vec3_cross(now->path, now->lift_axis);
    const vec3s pull = vec3_along(glms_vec3_scale(now->lift_axis, cosf(roll_rad)), right,
                                  (float)hand * sinf(roll_rad));
    return vec3_unit(vec3_along(pull, now->path, PULL_AHEAD));
}

vec3s jink_aim(Jink *jink, JinkStyle style, Hand hand, const FlightReadings *now)
{
    jink->changes_in_s -= TICK_S;
    if (jink->changes_in_s <= 0) {
        jink->is_pulling = !jink->is_pulling;
        jink->changes_in_s = (jink->is_pulling ? style.pull_s : style.push_s) *
                             rng_between(&jink->rng, 1 - IRREGULARITY, 1 + IRREGULARITY);
    }
    if (!jink->is_pulling) {
        return vec3_unit(vec3_along(now->axes.forward, now->axes.up, -PUSH_RAD));
    }
    return jink_rolling_pull(style.roll_rad, hand, now);
}
