/* Describes two jets for the appraisal. Inline and free of branches, to run in vector lanes. */
#ifndef SERVER_BOT_POSITION_H
#define SERVER_BOT_POSITION_H

#include "server/bot/appraisal.h"
#include "server/bot/evaluators.h"

#define ON_TARGET_RAD 0.12F
#define ON_TARGET_RANGE_M 1100.0F
#define MIDDLING_SPEED_MPS 200.0F
#define MIDDLING_AGILITY_MPS2 55.0F
#define LOW_M 900.0F
#define NEAR_M 400.0F

/* One jet, with all that the look-ahead has worked out about it. */
typedef struct Bearer {
    const Stand *stand;
    const FlightReadings *readings;
    const Airframe *airframe;
    float power;
    float health;
} Bearer;

static inline void describe_jet(Bearer jet, vec3s other_path, float floor_m, float *signs)
{
    const Stand *stand = jet.stand;
    const FlightReadings *now = jet.readings;
    const float wing_mps2 = now->wing_force_n / jet.airframe->mass_kg;
    signs[SIGN_AIM] = 1 - 3 * apart(stand->nose, stand->lead);
    signs[SIGN_ON_TARGET] = 2 * bell(glms_vec3_distance(stand->nose, stand->lead), ON_TARGET_RAD) *
                            plateau(stand->range_m, ON_TARGET_RANGE_M);
    signs[SIGN_HEADING] = glms_vec3_dot(stand->path, stand->sight);
    signs[SIGN_LIFT] = glms_vec3_dot(now->lift_axis, stand->sight);
    signs[SIGN_FOLLOWING] = glms_vec3_dot(now->lift_axis, other_path);
    signs[SIGN_SPEED] = (stand->speed_mps - MIDDLING_SPEED_MPS) / SPEED_SCALE_MPS;
    signs[SIGN_AGILITY] = 1 - 2 * bell(wing_mps2, MIDDLING_AGILITY_MPS2);
    signs[SIGN_PULL] = 2 * now->alpha_rad / (now->alpha_max_rad + 1e-3F) - 1;
    signs[SIGN_POWER] = 2 * jet.power - 1;
    signs[SIGN_CLIMB] = stand->path.z;
    signs[SIGN_UPRIGHT] = now->lift_axis.z;
    signs[SIGN_LOWNESS] = 2 * bell(greater(stand->position_m.z - floor_m, 0), LOW_M);
    signs[SIGN_HEALTH] = 2 * (jet.health - 1);
    signs[SIGN_PUSH] = now->thrust_n / (jet.airframe->mass_kg * GRAVITY_MPS2) - 0.5F;
}

static inline void describe_position(Bearer first, Bearer second, float floor_m, Position *position)
{
    describe_jet(first, second.stand->path, floor_m, position->features);
    describe_jet(second, first.stand->path, floor_m, position->features + SIGN_COUNT);

    const Stand *a = first.stand;
    const Stand *b = second.stand;
    const float closing_mps = a->speed_mps * glms_vec3_dot(a->path, a->sight) +
                              b->speed_mps * glms_vec3_dot(b->path, b->sight);
    float *relations = position->features + (ptrdiff_t)2 * SIGN_COUNT;
    relations[RELATION_RANGE] = lesser(a->range_m / RANGE_SCALE_M, 4) - 1;
    relations[RELATION_NEARNESS] = 2 * bell(a->range_m, NEAR_M);
    relations[RELATION_CLOSING] = closing_mps / MIDDLING_SPEED_MPS;
    relations[RELATION_ELEVATION] = a->sight.z;
    relations[RELATION_PATHS] = glms_vec3_dot(a->path, b->path);
    relations[RELATION_CANOPIES] =
        glms_vec3_dot(first.readings->lift_axis, second.readings->lift_axis);
}

#endif
