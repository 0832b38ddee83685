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
    Evaluator decisive; /* did most to put the chosen one above the next best */
    bool is_blunder;
} Weighing;

#endif
