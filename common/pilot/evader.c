#include "common/pilot/evader.h"

/* A gun is on it when the foe is this near, and points this well. */
#define JINK_RANGE_M 1100.0F
#define JINK_OFF_NOSE_RAD 0.37F

#define JINK_PULL_S 0.88F
#define JINK_PUSH_S 0.48F
#define JINK_ROLL_RAD 0.67F
#define JINK_SPEED_MPS 390.0F

/* Nearer than this it cannot run out of range. It brakes into a barrel roll instead, so
 * that the foe flies past. */
#define BARREL_RANGE_M 900.0F
#define BARREL_ROLL_RAD 1.1F
#define BARREL_SPEED_MPS 91.0F

/* A straight run ends in a corner, so the run bends round the arena, more so the further out it
 * is, in shares of the half width. */
#define RING_INNER_SHARE 0.5F
#define RING_OUTER_SHARE 0.9F
#define RING_INWARD 0.33F

#define RUN_HEIGHT_M 1300.0F
#define RUN_REACH_M 9100.0F
#define RUN_SPEED_MPS 300.0F

Evader evader_create(uint64_t seed)
{
    return (Evader){.jink.rng = {seed}};
}

static vec3s level(vec3s direction)
{
    return vec3_unit(vec3_of(direction.x, direction.y, 0));
}

static Steering run(const Engagement *engagement, const View *view)
{
    const vec3s position_m = view->self.flight.position_m;
    const vec3s heading = level(engagement->now.path);
    vec3s away = heading;
    if (engagement->foe != NULL) {
        away = level(glms_vec3_negate(engagement->line));
    } else if (view->bearing != NO_BEARING) {
        away = glms_vec3_negate(view_bearing_direction(view->bearing));
    }

    const vec3s outward = level(position_m);
    vec3s round = vec3_of(-outward.y, outward.x, 0);
    if (glms_vec3_dot(round, glms_vec3_add(heading, away)) < 0) {
        round = glms_vec3_negate(round);
    }
    const float out_share = glms_vec3_dot(position_m, outward) / view->arena.half_width_m;
    const vec3s way = glms_vec3_lerp(away, vec3_along(round, outward, -RING_INWARD),
                                     ramp(out_share, RING_INNER_SHARE, RING_OUTER_SHARE));

    vec3s way_m = glms_vec3_scale(level(way), RUN_REACH_M);
    way_m.z = RUN_HEIGHT_M - position_m.z;
    return (Steering){.aim = vec3_unit(way_m),
                      .throttle = engagement_throttle(engagement, RUN_SPEED_MPS)};
}

static Steering jink(Evader *evader, const Engagement *engagement)
{
    const JinkStyle style = {JINK_PULL_S, JINK_PUSH_S, JINK_ROLL_RAD};
    return (Steering){.aim = jink_aim(&evader->jink, style, HAND_LEFT, &engagement->now),
                      .throttle = engagement_throttle(engagement, JINK_SPEED_MPS)};
}

static Steering barrel_roll(const Engagement *engagement)
{
    return (Steering){.aim = jink_rolling_pull(BARREL_ROLL_RAD, HAND_LEFT, &engagement->now),
                      .throttle = engagement_throttle(engagement, BARREL_SPEED_MPS)};
}

static Steering steer(Evader *evader, const Engagement *engagement, const View *view)
{
    if (engagement->foe != NULL && engagement->range_m < BARREL_RANGE_M) {
        return barrel_roll(engagement);
    }
    if (engagement_is_threat(engagement, JINK_RANGE_M, JINK_OFF_NOSE_RAD)) {
        return jink(evader, engagement);
    }
    return run(engagement, view);
}

Controls evader_fly(Evader *evader, const View *view)
{
    const Engagement engagement = engagement_with_nearest(view);
    return engagement_fly(steer(evader, &engagement, view), view);
}
