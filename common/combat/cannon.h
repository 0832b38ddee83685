/* The cannon's figures, and its heat and rhythm from tick to tick. */
#ifndef COMMON_COMBAT_CANNON_H
#define COMMON_COMBAT_CANNON_H

#include <stdbool.h>

#include "common/flight/figure.h"

/* Damage eases to the head-on share between these cosines of the round's angle to the target. */
#define CANNON_OBLIQUE_COSINE (-0.5F)
#define CANNON_HEAD_ON_COSINE (-0.85F)

typedef struct Cannon {
    float rounds_per_s; /* one simulated round stands for several real ones */
    float muzzle_speed_mps;
    float drag_per_m;  /* at sea level a round's speed decays as exp(-drag_per_m * distance) */
    float spread_mrad; /* standard deviation on each axis */
    float round_life_s;
    float effective_range_m; /* the lead marker is offered inside this range */
    float damage;            /* hit points a round, from behind or abeam */
    float head_on_damage_share;
    float overheat_s;  /* of fire, from cold */
    float cool_s;      /* from overheated to cold */
    float resume_heat; /* an overheated cannon fires again below this heat */
} Cannon;

extern const FigureTable CANNON_FIGURES;

/* Everything prediction must restore. */
typedef struct CannonState {
    float heat;   /* 0 to 1 */
    float wait_s; /* until the next round is ready */
    bool overheated;
    bool firing; /* the trigger is held and the cannon answers it */
} CannonState;

/* Returns whether a round leaves the muzzle in this step. */
bool cannon_step(CannonState *state, bool trigger, const Cannon *cannon, float step_s);

#endif
