/* The learned value of a position: a small network, from what can be seen of two jets to how the
 * next seconds will go for the first. */
#ifndef SERVER_BOT_APPRAISAL_H
#define SERVER_BOT_APPRAISAL_H

#include "server/bot/lanes.h"

/* What one jet shows. Each is scaled to lie mostly between -1 and 1. */
typedef enum Sign {
    SIGN_AIM,       /* how near its nose is to the lead */
    SIGN_ON_TARGET, /* the same, sharply, and only in range */
    SIGN_HEADING,   /* its path towards the other */
    SIGN_LIFT,      /* its canopy towards the other */
    SIGN_FOLLOWING, /* its canopy towards where the other is going */
    SIGN_SPEED,
    SIGN_AGILITY, /* the turn that its wing allows */
    SIGN_PULL,
    SIGN_POWER,
    SIGN_CLIMB,
    SIGN_UPRIGHT,
    SIGN_LOWNESS,
    SIGN_HEALTH,
    SIGN_PUSH, /* thrust for its weight */
    SIGN_COUNT,
} Sign;

/* What both have in common. */
typedef enum Relation {
    RELATION_RANGE,
    RELATION_NEARNESS,
    RELATION_CLOSING,
    RELATION_ELEVATION, /* of the second, seen from the first */
    RELATION_PATHS,
    RELATION_CANOPIES,
    RELATION_COUNT,
} Relation;

enum {
    FEATURES = 2 * SIGN_COUNT + RELATION_COUNT,
    FIRST_UNITS = 32,
    SECOND_UNITS = 16,
};

/* The first jet's signs, the second's, and their relations. */
typedef struct Position {
    float features[FEATURES];
} Position;

enum {
    APPRAISAL_WEIGHTS =
        (FEATURES + 1) * FIRST_UNITS + (FIRST_UNITS + 1) * SECOND_UNITS + SECOND_UNITS + 1,
};

/* Both hidden layers are rectified. */
typedef union Appraisal {
    float weights[APPRAISAL_WEIGHTS];
    struct {
        float first[FEATURES][FIRST_UNITS];
        float first_bias[FIRST_UNITS];
        float second[FIRST_UNITS][SECOND_UNITS];
        float second_bias[SECOND_UNITS];
        float last[SECOND_UNITS];
        float last_bias;
    };
} Appraisal;

typedef struct Activity {
    float first[FIRST_UNITS];
    float second[SECOND_UNITS];
} Activity;

/* From about -1, for a fight that is lost, to 1. Leaves what each unit did, for learning. */
float appraise(const Appraisal *appraisal, const Position *position, Activity *activity);

/* The same bits for a position in each lane. */
void appraise_lanes(const Appraisal *appraisal, float features[FEATURES][LANES],
                    float values[LANES]);

#endif
