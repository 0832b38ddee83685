#include "common/world/training.h"

const char *const MEDAL_NAMES[MEDAL_COUNT] = {"none", "bronze", "silver", "gold"};

const char *const TASK_NAMES[TASK_COUNT] = {
    [TASK_RINGS] = "rings", [TASK_SPEED] = "speed", [TASK_TURN] = "turn",
    [TASK_TAIL] = "tail",   [TASK_KILL] = "kill",   [TASK_SURVIVE] = "survive",
    [TASK_EVADE] = "evade",
};

const char *const YARDSTICK_NAMES[YARDSTICK_COUNT] = {
    [YARDSTICK_SECONDS] = "seconds",
    [YARDSTICK_ROUNDS] = "rounds",
    [YARDSTICK_HITS_TAKEN] = "hits_taken",
    [YARDSTICK_FLARES] = "flares",
};

const char *const OCCASION_NAMES[OCCASION_COUNT] = {
    [OCCASION_ALWAYS] = "always",
    [OCCASION_TOO_FAST] = "too_fast",
    [OCCASION_TOO_SLOW] = "too_slow",
    [OCCASION_SLACK_TURN] = "slack_turn",
    [OCCASION_RING_MISSED] = "ring_missed",
    [OCCASION_RING_ASIDE] = "ring_aside",
    [OCCASION_FOE_ASIDE] = "foe_aside",
    [OCCASION_OUT_OF_RANGE] = "out_of_range",
    [OCCASION_LONG_SHOT] = "long_shot",
    [OCCASION_CLOSING_FAST] = "closing_fast",
    [OCCASION_ON_TARGET] = "on_target",
    [OCCASION_FIRING_WIDE] = "firing_wide",
    [OCCASION_GUN_HOT] = "gun_hot",
    [OCCASION_ON_TAIL] = "on_tail",
    [OCCASION_HEAD_ON] = "head_on",
    [OCCASION_CHASED] = "chased",
    [OCCASION_UNDER_GUNS] = "under_guns",
    [OCCASION_LOCKING] = "locking",
    [OCCASION_LOCKED] = "locked",
    [OCCASION_MISSILE_AWAY] = "missile_away",
    [OCCASION_LOCKED_ON] = "locked_on",
    [OCCASION_MISSILE_FAR] = "missile_far",
    [OCCASION_MISSILE_NEAR] = "missile_near",
    [OCCASION_AFTERBURNER] = "afterburner",
};

Medal medal_for(Par par, float figure, int tries_lost)
{
    const int grade = MEDAL_BRONZE + (figure <= par.silver) + (figure <= par.gold) - tries_lost;
    return grade > MEDAL_BRONZE ? (Medal)grade : MEDAL_BRONZE;
}

Medal medal_of_drills(const DrillMark *marks, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++) {
        if (marks[i].medal == MEDAL_NONE) {
            return MEDAL_NONE;
        }
        sum += (int)marks[i].medal;
    }
    return count == 0 ? MEDAL_NONE : (Medal)((sum + (count - 1) / 2) / count);
}
