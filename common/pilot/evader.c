#include "common/pilot/evader.h"

/* A gun is on it when the foe is this near, and points this well. */
#define JINK_RANGE_M 1200.0F
#define JINK_FACING 0.8F

#define JINK_OFFSET_RAD 0.7F
#define JINK_SPEED_MPS 300.0F
#define JINK_SHORTEST_S 2.0F
#define JINK_LONGEST_S 5.0F

/* A straight run ends in a corner, so the run bends round the arena, between these shares of its
 * half width. */
#define RING_INNER_SHARE 0.4F
#define RING_OUTER_SHARE 0.8F
#define RING_INWARD 0.4F

#define RUN_HEIGHT_M 2500.0F
#define RUN_REACH_M 4000.0F
#define RUN_SPEED_MPS 400.0F

Evader evader_create(uint64_t seed)
{
    return (Evader){.rng = {seed}, .hand = HAND_LEFT};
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
    evader->reverses_in_s -= TICK_S;
    if (evader->reverses_in_s <= 0) {
        evader->hand = evader->hand == HAND_LEFT ? HAND_RIGHT : HAND_LEFT;
        evader->reverses_in_s = rng_between(&evader->rng, JINK_SHORTEST_S, JINK_LONGEST_S);
    }
    return engagement_rolling_pull(engagement, evader->hand, JINK_OFFSET_RAD,
                                   engagement_throttle(engagement, JINK_SPEED_MPS));
}

Controls evader_fly(Evader *evader, const View *view)
{
    const Engagement engagement = engagement_with_nearest(view);
    const bool is_under_a_gun =
        engagement.range_m < JINK_RANGE_M && engagement.facing > JINK_FACING;
    return engagement_fly(is_under_a_gun ? jink(evader, &engagement) : run(&engagement, view),
                          view);
}
