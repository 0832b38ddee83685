#include "common/pilot/quadrant.h"

/* A gun is on it when the foe is this near, and points this well. */
#define THREAT_RANGE_M 1200.0F
#define THREAT_FACING 0.9F

#define SADDLE_RANGE_M 400.0F
#define CLOSING_PER_S 0.2F
#define SLOWEST_MPS 150.0F
#define FASTEST_MPS 330.0F
#define TURN_MPS 200.0F
#define ROLL_MPS 180.0F
#define ROLL_OFFSET_RAD 0.7F

typedef enum Answer {
    ANSWER_PURSUE,
    ANSWER_BREAK,
    ANSWER_ROLL_LEFT,
    ANSWER_ROLL_RIGHT,
} Answer;

/* A quadrant is a sum of these, as the pilot sits. With none it is ahead, left and above. */
enum {
    BEHIND = 1,
    RIGHT = 2,
    BELOW = 4,
    QUADRANTS = 8,
};

static const struct {
    Answer when_safe;
    Answer under_a_gun;
} ANSWERS[QUADRANTS] = {
    [0] = {ANSWER_PURSUE, ANSWER_ROLL_LEFT},
    [RIGHT] = {ANSWER_PURSUE, ANSWER_ROLL_LEFT},
    [BELOW] = {ANSWER_PURSUE, ANSWER_ROLL_LEFT},
    [RIGHT | BELOW] = {ANSWER_PURSUE, ANSWER_ROLL_LEFT},
    [BEHIND] = {ANSWER_BREAK, ANSWER_ROLL_LEFT},
    [BEHIND | RIGHT] = {ANSWER_BREAK, ANSWER_ROLL_LEFT},
    [BEHIND | BELOW] = {ANSWER_BREAK, ANSWER_ROLL_LEFT},
    [BEHIND | RIGHT | BELOW] = {ANSWER_BREAK, ANSWER_ROLL_LEFT},
};

static Answer look_up(const Engagement *engagement)
{
    const Axes *axes = &engagement->now.axes;
    const int quadrant = (glms_vec3_dot(engagement->line, axes->forward) < 0 ? BEHIND : 0) |
                         (glms_vec3_dot(engagement->line, axes->left) < 0 ? RIGHT : 0) |
                         (glms_vec3_dot(engagement->line, axes->up) < 0 ? BELOW : 0);
    const bool is_under_a_gun =
        engagement->range_m < THREAT_RANGE_M && engagement->facing > THREAT_FACING;
    return is_under_a_gun ? ANSWERS[quadrant].under_a_gun : ANSWERS[quadrant].when_safe;
}

static Steering pursue(const Engagement *engagement, vec3s swing_radps)
{
    const float saddle_mps = glms_vec3_norm(engagement->foe->velocity_mps) +
                             CLOSING_PER_S * (engagement->range_m - SADDLE_RANGE_M);
    const float wanted_mps = mix(TURN_MPS, clamp(saddle_mps, SLOWEST_MPS, FASTEST_MPS),
                                 ramp(engagement->ahead, 0.5F, 0.9F));
    return (Steering){engagement->lead.direction, swing_radps,
                      engagement_throttle(engagement, wanted_mps)};
}

static Steering steer(QuadrantPilot *pilot, const Engagement *engagement)
{
    const vec3s swing_radps =
        aim_tracker_follow(&pilot->tracker, engagement->lead.direction, TICK_S);
    const Answer answer = look_up(engagement);
    if (answer == ANSWER_PURSUE) {
        return pursue(engagement, swing_radps);
    }
    if (answer == ANSWER_BREAK) {
        return (Steering){.aim = engagement->line,
                          .throttle = engagement_throttle(engagement, TURN_MPS)};
    }
    return engagement_rolling_pull(engagement, answer == ANSWER_ROLL_LEFT ? HAND_LEFT : HAND_RIGHT,
                                   ROLL_OFFSET_RAD, engagement_throttle(engagement, ROLL_MPS));
}

Controls quadrant_fly(QuadrantPilot *pilot, const View *view)
{
    const Engagement engagement = engagement_with_nearest(view);
    const Steering steering =
        engagement.foe != NULL ? steer(pilot, &engagement) : engagement_search(view);
    return engagement_shoot(engagement_fly(steering, view), &engagement, view);
}
