#include "common/pilot/quadrant.h"

/* A gun is on it when the foe is this near, and points this well. */
#define THREAT_RANGE_M 530.0F
#define THREAT_OFF_NOSE_RAD 0.2F

#define SADDLE_RANGE_M 720.0F
#define CLOSING_PER_S 0.046F
#define SLOWEST_MPS 130.0F
#define FASTEST_MPS 190.0F
#define TURN_MPS 250.0F

#define JINK_PULL_S 1.0F
#define JINK_PUSH_S 0.45F
#define JINK_ROLL_RAD 0.73F

typedef enum Answer {
    ANSWER_PURSUE,
    ANSWER_BREAK,
    ANSWER_JINK_LEFT,
    ANSWER_JINK_RIGHT,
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
    [0] = {ANSWER_PURSUE, ANSWER_PURSUE},
    [RIGHT] = {ANSWER_PURSUE, ANSWER_PURSUE},
    [BELOW] = {ANSWER_PURSUE, ANSWER_PURSUE},
    [RIGHT | BELOW] = {ANSWER_PURSUE, ANSWER_PURSUE},
    [BEHIND] = {ANSWER_BREAK, ANSWER_JINK_LEFT},
    [BEHIND | RIGHT] = {ANSWER_BREAK, ANSWER_JINK_RIGHT},
    [BEHIND | BELOW] = {ANSWER_BREAK, ANSWER_JINK_LEFT},
    [BEHIND | RIGHT | BELOW] = {ANSWER_BREAK, ANSWER_JINK_RIGHT},
};

QuadrantPilot quadrant_create(uint64_t seed)
{
    return (QuadrantPilot){.jink.rng = {seed}};
}

static Answer look_up(const Engagement *engagement)
{
    const Axes *axes = &engagement->now.axes;
    const int quadrant = (glms_vec3_dot(engagement->line, axes->forward) < 0 ? BEHIND : 0) |
                         (glms_vec3_dot(engagement->line, axes->left) < 0 ? RIGHT : 0) |
                         (glms_vec3_dot(engagement->line, axes->up) < 0 ? BELOW : 0);
    const bool is_under_a_gun =
        engagement_is_threat(engagement, THREAT_RANGE_M, THREAT_OFF_NOSE_RAD);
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
    const JinkStyle style = {JINK_PULL_S, JINK_PUSH_S, JINK_ROLL_RAD};
    const Hand hand = answer == ANSWER_JINK_LEFT ? HAND_LEFT : HAND_RIGHT;
    return (Steering){.aim = jink_aim(&pilot->jink, style, hand, &engagement->now), .throttle = 1};
}

Controls quadrant_fly(QuadrantPilot *pilot, const View *view)
{
    const Engagement engagement = engagement_with_nearest(view);
    const Steering steering =
        engagement.foe != NULL ? steer(pilot, &engagement) : engagement_search(view);
    return engagement_shoot(engagement_fly(steering, view), &engagement, view);
}
