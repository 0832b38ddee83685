#include "common/world/thought.h"

const char *const MANOEUVRE_NAMES[MANOEUVRE_COUNT] = {
    [MANOEUVRE_LEAD_PURSUIT] = "lead pursuit",
    [MANOEUVRE_SADDLE] = "throttle back and track",
    [MANOEUVRE_LAG_PURSUIT] = "lag pursuit",
    [MANOEUVRE_HIGH_YO_YO] = "high yo-yo",
    [MANOEUVRE_LOW_YO_YO] = "low yo-yo",
    [MANOEUVRE_BREAK] = "break",
    [MANOEUVRE_SCISSORS] = "scissors",
    [MANOEUVRE_SUSTAINED_TURN] = "sustained turn",
    [MANOEUVRE_BARREL_ROLL_LEFT] = "barrel roll left",
    [MANOEUVRE_BARREL_ROLL_RIGHT] = "barrel roll right",
    [MANOEUVRE_JINK_LEFT] = "jink left",
    [MANOEUVRE_JINK_RIGHT] = "jink right",
    [MANOEUVRE_HOLD_TURN] = "hold the turn",
    [MANOEUVRE_ZOOM_CLIMB] = "zoom climb",
    [MANOEUVRE_SPLIT_S] = "split S",
    [MANOEUVRE_EXTENSION] = "extension",
};

const char *const EVALUATOR_KEYS[EVALUATOR_COUNT] = {
    [EVALUATOR_NOSE_ANGLE] = "nose_angle",
    [EVALUATOR_FOE_ANGLE] = "foe_angle",
    [EVALUATOR_TAIL] = "tail",
    [EVALUATOR_GUN_SOLUTION] = "gun_solution",
    [EVALUATOR_EXPOSURE] = "exposure",
    [EVALUATOR_RANGE] = "range",
    [EVALUATOR_ENERGY] = "energy",
    [EVALUATOR_SPEED] = "speed",
    [EVALUATOR_GROUND] = "ground",
    [EVALUATOR_BOUNDARY] = "boundary",
    [EVALUATOR_THIRD_PARTIES] = "third_parties",
};
