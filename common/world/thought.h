/* The words in which a bot says what it is doing. */
#ifndef COMMON_WORLD_THOUGHT_H
#define COMMON_WORLD_THOUGHT_H

#include "common/flight/maths.h"
#include "common/world/limits.h"

typedef enum Manoeuvre {
    MANOEUVRE_LEAD_PURSUIT,
    MANOEUVRE_SADDLE,
    MANOEUVRE_LAG_PURSUIT,
    MANOEUVRE_HIGH_YO_YO,
    MANOEUVRE_LOW_YO_YO,
    MANOEUVRE_BREAK,
    MANOEUVRE_SCISSORS,
    MANOEUVRE_SUSTAINED_TURN,
    MANOEUVRE_BARREL_ROLL_LEFT,
    MANOEUVRE_BARREL_ROLL_RIGHT,
    MANOEUVRE_JINK_LEFT,
    MANOEUVRE_JINK_RIGHT,
    MANOEUVRE_HOLD_TURN,
    MANOEUVRE_ZOOM_CLIMB,
    MANOEUVRE_SPLIT_S,
    MANOEUVRE_EXTENSION,
    MANOEUVRE_COUNT,
} Manoeuvre;

/* The ways in which an outcome is judged. */
typedef enum Evaluator {
    EVALUATOR_NOSE_ANGLE,   /* the own nose is near the foe */
    EVALUATOR_FOE_ANGLE,    /* the foe's nose is far from us */
    EVALUATOR_TAIL,         /* we are close behind the foe, and it is not behind us */
    EVALUATOR_GUN_SOLUTION, /* our rounds would hit */
    EVALUATOR_EXPOSURE,     /* the foe's would not */
    EVALUATOR_RANGE,
    EVALUATOR_ENERGY,
    EVALUATOR_SPEED, /* near the speed that turns best */
    EVALUATOR_GROUND,
    EVALUATOR_BOUNDARY,
    EVALUATOR_THIRD_PARTIES,
    EVALUATOR_COUNT,
} Evaluator;

typedef enum Reflex {
    REFLEX_NONE,
    REFLEX_BOUNDARY,
    REFLEX_MISSILE,
    REFLEX_COLLISION,
    REFLEX_GROUND,
    REFLEX_COUNT,
} Reflex;

/* As people read them. */
extern const char *const MANOEUVRE_NAMES[MANOEUVRE_COUNT];

/* As files spell them. */
extern const char *const EVALUATOR_KEYS[EVALUATOR_COUNT];

enum {
    WEIGHED_PATH_POINTS = 6,
};

/* How a manoeuvre has fared in past fights, with the foe in one sector. */
typedef struct Fortune {
    uint32_t successes;
    uint32_t failures;
} Fortune;

typedef struct WeighedPath {
    vec3s points_m[WEIGHED_PATH_POINTS]; /* evenly spaced in time, after `Weighing.origin_m` */
    float score;                         /* against the foe's likeliest reply */
} WeighedPath;

/* One decision in a dogfight. */
typedef struct Weighing {
    SeatId foe;
    vec3s origin_m;
    WeighedPath paths[MANOEUVRE_COUNT];
    Manoeuvre chosen;
    Evaluator decisive;    /* did most to put the chosen one above the next best */
    bool is_by_experience; /* which did more than that evaluator */
    bool is_blunder;
    Fortune fortune; /* of the chosen one */
} Weighing;

/* What the mode asks of a bot. It gives a queue of plans. */
typedef enum Goal {
    GOAL_KILL,
    GOAL_SURVIVE,
    GOAL_CAPTURE,
    GOAL_DEFEND,
    GOAL_ESCORT,
    GOAL_COUNT,
} Goal;

/* The first plan gives a queue of strategies. */
typedef enum Plan {
    PLAN_HUNT,
    PLAN_LIE_LOW,
    PLAN_LOCATE_FLAG,
    PLAN_PICK_UP_FLAG,
    PLAN_RETURN_FLAG,
    PLAN_GUARD_FLAG,
    PLAN_RECOVER_FLAG,
    PLAN_COVER_CARRIER,
    PLAN_COUNT,
} Plan;

/* The first strategy gives the action. */
typedef enum Strategy {
    STRATEGY_SEARCH,
    STRATEGY_ATTACK,
    STRATEGY_CLEAR_TAIL, /* its seat is the foe that is behind a teammate */
    STRATEGY_WITHDRAW,
    STRATEGY_FIND_FLAG,
    STRATEGY_FLANK,
    STRATEGY_ELIMINATE_DEFENDER,
    STRATEGY_GO_TO_FLAG,
    STRATEGY_GO_TO_BASE,
    STRATEGY_PATROL,
    STRATEGY_INTERCEPT,
    STRATEGY_JOIN_CARRIER,
    STRATEGY_COUNT,
} Strategy;

typedef enum BotAction {
    BOT_ACTION_LOOK_ROUND,
    BOT_ACTION_FLY_TO,
    BOT_ACTION_ATTACK,
    BOT_ACTION_EVADE,
    BOT_ACTION_EXTEND,
    BOT_ACTION_COUNT,
} BotAction;

/* Whom or where a strategy or an action is about. */
typedef struct Subject {
    SeatId seat; /* or NO_SEAT */
    bool has_place;
    vec3s place_m;
} Subject;

typedef struct Errand {
    Strategy strategy;
    Subject subject;
} Errand;

enum {
    PLANS_MAX = 3,
    ERRANDS_MAX = 3,
};

/* In both queues, the first is the one in hand. */
typedef struct Agenda {
    Goal goal;
    int plan_count;
    Plan plans[PLANS_MAX];
    int errand_count;
    Errand errands[ERRANDS_MAX];
} Agenda;

typedef enum RangeBand {
    RANGE_GUNS,
    RANGE_MISSILES,
    RANGE_FAR,
    RANGE_BAND_COUNT,
} RangeBand;

typedef enum Pointing {
    POINTING_AT_US,
    POINTING_ACROSS,
    POINTING_AWAY,
    POINTING_COUNT,
} Pointing;

/* Where something is around a jet, in the broad terms in which a pilot thinks of it. */
typedef struct Sector {
    bool is_behind;
    bool is_right;
    bool is_below;
    RangeBand range;
    Pointing pointing;
} Sector;

typedef struct SectorText {
    char text[96];
} SectorText;

/* Such as "behind, left, above; gun range, pointing at it". */
SectorText sector_text(Sector sector);

typedef enum ThreatKind {
    THREAT_GUNS,
    THREAT_MISSILE, /* in the air */
    THREAT_TERRAIN,
    THREAT_BOUNDARY,
    THREAT_COLLISION,
    THREAT_LOCK,
    THREAT_KIND_COUNT,
} ThreatKind;

typedef struct Threat {
    ThreatKind kind;
    SeatId seat; /* the foe, the shooter or the jet in the way; else NO_SEAT */
    Sector sector;
    float level; /* from 0, harmless, to 1 */
} Threat;

enum {
    THREATS_MAX = 6,
};

/* All that a bot can say of itself at one instant. Plain data. */
typedef struct Thought {
    Agenda agenda;
    BotAction action;
    Subject subject;  /* of the action */
    bool is_reacting; /* the action answers a threat, and the agenda waits */
    Reflex reflex;

    int threat_count;
    Threat threats[THREATS_MAX]; /* the worst first */

    bool has_weighing;
    Weighing weighing;
} Thought;

/* As people read them. */
extern const char *const GOAL_NAMES[GOAL_COUNT];
extern const char *const PLAN_NAMES[PLAN_COUNT];
extern const char *const STRATEGY_NAMES[STRATEGY_COUNT];
extern const char *const BOT_ACTION_NAMES[BOT_ACTION_COUNT];
extern const char *const REFLEX_NAMES[REFLEX_COUNT];
extern const char *const THREAT_NAMES[THREAT_KIND_COUNT];
extern const char *const RANGE_BAND_NAMES[RANGE_BAND_COUNT];
extern const char *const POINTING_NAMES[POINTING_COUNT];

#endif
