#include "common/world/thought.h"

#include <stdio.h>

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

const char *const GOAL_NAMES[GOAL_COUNT] = {
    [GOAL_KILL] = "kill",
    [GOAL_SURVIVE] = "survive",
    [GOAL_CAPTURE] = "capture the flag",
    [GOAL_DEFEND] = "defend the flag",
    [GOAL_ESCORT] = "escort the flag",
};

const char *const PLAN_NAMES[PLAN_COUNT] = {
    [PLAN_HUNT] = "hunt",
    [PLAN_LIE_LOW] = "lie low",
    [PLAN_LOCATE_FLAG] = "locate the flag",
    [PLAN_PICK_UP_FLAG] = "pick it up",
    [PLAN_RETURN_FLAG] = "return it",
    [PLAN_GUARD_FLAG] = "guard our flag",
    [PLAN_RECOVER_FLAG] = "recover our flag",
    [PLAN_COVER_CARRIER] = "cover the carrier",
};

const char *const STRATEGY_NAMES[STRATEGY_COUNT] = {
    [STRATEGY_SEARCH] = "search for a foe",
    [STRATEGY_ATTACK] = "shoot down",
    [STRATEGY_CLEAR_TAIL] = "clear a teammate's tail of",
    [STRATEGY_WITHDRAW] = "leave the furball",
    [STRATEGY_FIND_FLAG] = "look for the flag",
    [STRATEGY_FLANK] = "go round the side",
    [STRATEGY_ELIMINATE_DEFENDER] = "eliminate defender",
    [STRATEGY_GO_TO_FLAG] = "go to the flag",
    [STRATEGY_GO_TO_BASE] = "go to our base",
    [STRATEGY_PATROL] = "patrol",
    [STRATEGY_INTERCEPT] = "intercept",
    [STRATEGY_JOIN_CARRIER] = "join up with",
};

const char *const BOT_ACTION_NAMES[BOT_ACTION_COUNT] = {
    [BOT_ACTION_LOOK_ROUND] = "look round", [BOT_ACTION_FLY_TO] = "fly there",
    [BOT_ACTION_ATTACK] = "attack",         [BOT_ACTION_EVADE] = "evade",
    [BOT_ACTION_EXTEND] = "extend",
};

const char *const REFLEX_NAMES[REFLEX_COUNT] = {
    [REFLEX_NONE] = "none",
    [REFLEX_BOUNDARY] = "turn back",
    [REFLEX_MISSILE] = "break and flare",
    [REFLEX_COLLISION] = "dodge",
    [REFLEX_GROUND] = "pull up",
};

const char *const THREAT_NAMES[THREAT_KIND_COUNT] = {
    [THREAT_GUNS] = "guns",         [THREAT_MISSILE] = "missile",     [THREAT_TERRAIN] = "terrain",
    [THREAT_BOUNDARY] = "boundary", [THREAT_COLLISION] = "collision", [THREAT_LOCK] = "lock",
};

const char *const RANGE_BAND_NAMES[RANGE_BAND_COUNT] = {
    [RANGE_GUNS] = "in gun range",
    [RANGE_MISSILES] = "in missile range",
    [RANGE_FAR] = "far",
};

const char *const POINTING_NAMES[POINTING_COUNT] = {
    [POINTING_AT_US] = "pointing at us",
    [POINTING_ACROSS] = "crossing",
    [POINTING_AWAY] = "pointing away",
};

SectorText sector_text(Sector sector)
{
    SectorText text;
    snprintf(text.text, sizeof text.text, "%s, %s, %s; %s, %s",
             sector.is_behind ? "behind" : "ahead", sector.is_right ? "right" : "left",
             sector.is_below ? "below" : "above", RANGE_BAND_NAMES[sector.range],
             POINTING_NAMES[sector.pointing]);
    return text;
}
