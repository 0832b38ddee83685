#include "common/pilot/holdout.h"

#define TURN_MPS 240.0F

/* A turn is flown this much nose low when slow, which is a low yo-yo, and nose high when fast. */
#define TURN_SLOPE 0.11F
#define TURN_SLOPE_BAND_MPS 65.0F

#define TRACK_OFF_PATH_RAD 1.5F
#define SADDLE_RANGE_M 490.0F
#define CLOSING_PER_S 0.12F
#define SLOWEST_MPS 160.0F
#define FASTEST_MPS 200.0F
#define HEAD_ON_MPS 210.0F

#define OVERSHOOT_S 2.3F
#define YO_YO_RISE 0.56F
#define YO_YO_S 0.77F

#define MERGE_RANGE_M 210.0F
#define MERGE_OFF_PATH_RAD 1.0F
#define MERGE_OFF_NOSE_RAD 0.29F
#define LEAD_TURN_MPS 280.0F

#define DEFENCE_RANGE_M 350.0F
#define DEFENCE_OFF_NOSE_RAD 0.14F
#define DEFENCE_OFF_PATH_RAD 0.41F
#define DEFENCE_MPS 71.0F
#define DEFENCE_LEAST_S 0.57F

#define JINK_PULL_S 0.57F
#define JINK_PUSH_S 0.44F
#define JINK_ROLL_RAD 0.69F

Holdout holdout_create(uint64_t seed)
{
    return (Holdout){.jink.rng = {seed}, .state = HOLDOUT_TURN, .hand = HAND_LEFT};
}

static bool must_defend(const Engagement *engagement)
{
    return engagement_is_threat(engagement, DEFENCE_RANGE_M, DEFENCE_OFF_NOSE_RAD) &&
           engagement->ahead < cosf(DEFENCE_OFF_PATH_RAD);
}

static bool is_merging(const Engagement *engagement)
{
    return engagement_is_threat(engagement, MERGE_RANGE_M, MERGE_OFF_NOSE_RAD) &&
           engagement->ahead > cosf(MERGE_OFF_PATH_RAD);
}

static bool would_overshoot(const Engagement *engagement)
{
    return engagement->facing < 0 && engagement->range_m < engagement->closing_mps * OVERSHOOT_S;
}

static HoldoutState next_state(const Holdout *holdout, const Engagement *engagement)
{
    const HoldoutState state = holdout->state;
    if (state == HOLDOUT_LEAD_TURN && engagement->closing_mps > 0) {
        return HOLDOUT_LEAD_TURN;
    }
    if (must_defend(engagement) ||
        (state == HOLDOUT_GUN_DEFENCE && holdout->state_s < DEFENCE_LEAST_S)) {
        return HOLDOUT_GUN_DEFENCE;
    }
    if (is_merging(engagement)) {
        return HOLDOUT_LEAD_TURN;
    }
    if (state == HOLDOUT_HIGH_YO_YO && holdout->state_s < YO_YO_S) {
        return HOLDOUT_HIGH_YO_YO;
    }
    if (engagement->ahead < cosf(TRACK_OFF_PATH_RAD)) {
        return HOLDOUT_TURN;
    }
    return would_overshoot(engagement) ? HOLDOUT_HIGH_YO_YO : HOLDOUT_TRACK;
}

static Steering towards(const Engagement *engagement, vec3s way, float speed_mps)
{
    return (Steering){.aim = vec3_unit(way),
                      .throttle = engagement_throttle(engagement, speed_mps)};
}

static Steering turn(const Engagement *engagement)
{
    const float surplus = (engagement->now.speed_mps - TURN_MPS) / TURN_SLOPE_BAND_MPS;
    const vec3s way = vec3_along(engagement->lead.direction, vec3_of(0, 0, 1),
                                 TURN_SLOPE * clamp(surplus, -1, 1));
    return towards(engagement, way, TURN_MPS);
}

static Steering track(const Engagement *engagement, vec3s swing_radps)
{
    const float saddle_mps = glms_vec3_norm(engagement->foe->velocity_mps) +
                             CLOSING_PER_S * (engagement->range_m - SADDLE_RANGE_M);
    const float wanted_mps = mix(clamp(saddle_mps, SLOWEST_MPS, FASTEST_MPS), HEAD_ON_MPS,
                                 ramp(engagement->facing, 0, 1));
    return (Steering){engagement->lead.direction, swing_radps,
                      engagement_throttle(engagement, wanted_mps)};
}

static Steering defend(Holdout *holdout, const Engagement *engagement)
{
    const JinkStyle style = {JINK_PULL_S, JINK_PUSH_S, JINK_ROLL_RAD};
    return towards(engagement, jink_aim(&holdout->jink, style, holdout->hand, &engagement->now),
                   DEFENCE_MPS);
}

static Steering steer(Holdout *holdout, const Engagement *engagement)
{
    const vec3s swing_radps =
        aim_tracker_follow(&holdout->tracker, engagement->lead.direction, TICK_S);
    switch (holdout->state) {
    case HOLDOUT_TRACK:
        return track(engagement, swing_radps);
    case HOLDOUT_HIGH_YO_YO:
        return towards(engagement, vec3_along(engagement->line, vec3_of(0, 0, 1), YO_YO_RISE),
                       SLOWEST_MPS);
    case HOLDOUT_LEAD_TURN:
        return towards(engagement, engagement->lead.direction, LEAD_TURN_MPS);
    case HOLDOUT_GUN_DEFENCE:
        return defend(holdout, engagement);
    case HOLDOUT_TURN:
        break;
    }
    return turn(engagement);
}

/* A foe that is closing meets the rounds sooner than the sight's range allows for. */
static bool will_be_in_range(const Engagement *engagement, const Cannon *cannon)
{
    const float flight_s = engagement->lead.flight_s;
    return flight_s < cannon->round_life_s &&
           engagement->range_m - engagement->closing_mps * flight_s <= cannon->effective_range_m;
}

Controls holdout_fly(Holdout *holdout, const View *view)
{
    Engagement engagement = engagement_with_nearest(view);
    if (engagement.foe == NULL) {
        return engagement_fly(engagement_search(view), view);
    }

    engagement.lead.in_range |= will_be_in_range(&engagement, &view->catalog->cannon);

    const HoldoutState state = next_state(holdout, &engagement);
    holdout->state_s += TICK_S;
    if (state != holdout->state) {
        holdout->state = state;
        holdout->state_s = 0;
        holdout->hand = rng_below(&holdout->jink.rng, 2) == 0 ? HAND_LEFT : HAND_RIGHT;
    }
    return engagement_shoot(engagement_fly(steer(holdout, &engagement), view), &engagement, view);
}
