/* The heat-seeking missile: its figures, its seeker and its flight, and the flares that fool it. */
#ifndef COMMON_COMBAT_MISSILE_H
#define COMMON_COMBAT_MISSILE_H

#include "common/combat/gunsight.h"

enum {
    STORES_MAX = 15,
};

typedef struct Missile {
    float carried;
    float refill_s; /* for each one */

    float lock_cone_deg; /* from the shooter's nose */
    float lock_s;
    float lock_range_m;      /* on a jet of heat 1; it goes with the root of the heat */
    float seeker_cone_deg;   /* from the missile's path */
    float seeker_rate_degps; /* a target that crosses the sky faster is lost */

    float burn_s;
    float thrust_mps2;
    float drag_per_m;    /* at sea level, flying straight */
    float drag_per_pull; /* deceleration for each unit of sideways acceleration */
    float g_limit;
    float agile_speed_mps; /* at sea level; any slower, and it cannot pull its limit */
    float response_s;
    float navigation_gain;
    float life_s;

    float arm_s;
    float fuse_m;
    float damage; /* hit points; half of it at the edge of the fuse's reach */
} Missile;

typedef struct Flare {
    float carried;
    float refill_s;
    float interval_s;
    float lure;    /* against the square of the jet's heat */
    float reach_m; /* a missile further off is not fooled */
} Flare;

extern const FigureTable MISSILE_FIGURES;
extern const FigureTable FLARE_FIGURES;

#define MISSILE_HEAT_MAX 2.0F

/* How bright a jet is to a seeker there: 1 from behind at full dry power, 2 in afterburner, and
 * half as much from ahead. */
float missile_heat(float power, vec3s position_m, vec3s velocity_mps, vec3s seeker_m);

/* The chance that one flare takes a missile at this range off a jet of this heat. */
float flare_chance(const Flare *flare, float heat, float range_m);

bool missile_can_follow(Motion flight, Motion target, const Missile *missile);

/* Steers by proportional navigation, or flies straight on where `target` is NULL. */
Motion missile_step(Motion flight, float age_s, const Motion *target, const Missile *missile,
                    float step_s);

#endif
