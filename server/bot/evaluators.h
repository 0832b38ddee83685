/* How good one instant of a fight is for the bot, by each evaluator. More is better.
 *
 * Like the flight equations these are inline and free of branches, to run in vector lanes. */
#ifndef SERVER_BOT_EVALUATORS_H
#define SERVER_BOT_EVALUATORS_H

#include "server/bot/situation.h"
#include "server/bot/skill.h"

#define ENERGY_SCALE_M 1000.0F
#define RANGE_SCALE_M 1000.0F
#define SPEED_SCALE_MPS 100.0F
#define GROUND_MARGIN_M 450.0F
#define SINK_FORESIGHT_S 2.0F
#define BOUNDARY_MARGIN_M 400.0F
#define BOUNDARY_FORESIGHT_S 2.0F
#define SEEN_FIRING_REACH_M 1600.0F
#define THIRD_PARTY_REACH_M 1000.0F

/* One jet, and how it stands towards the other. */
typedef struct Stand {
    vec3s position_m;
    vec3s nose;
    vec3s path;
    vec3s sight;     /* towards the other jet */
    vec3s lead;      /* where the nose must point to hit it */
    vec3s jerk_mps3; /* how its pull is changing, which no gunsight allows for */
    float speed_mps;
    float range_m;
    float round_time_s;
} Stand;

/* The angle between two unit vectors, roughly, as a share of a half turn. */
static inline float apart(vec3s a, vec3s b)
{
    const float chord = glms_vec3_distance(a, b);
    return chord / (chord + glms_vec3_norm(glms_vec3_add(a, b)));
}

/* 1 at zero, a half at `half_at`, and falling on towards 0. */
static inline float bell(float value, float half_at)
{
    return half_at * half_at / (half_at * half_at + value * value);
}

/* The same with a flat top and a steep edge. */
static inline float plateau(float value, float half_at)
{
    const float ratio = value / half_at;
    return bell(ratio * ratio, 1);
}

/* Roughly the harm that the shooter's cannon does from here, 1 at best. A round misses by what the
 * target's pull changes while it flies, and while the shooter's nose catches up. */
static inline float gun_threat(const Stand *shooter, const Stand *target, float width_deg,
                               float reach_m, const Doctrine *doctrine, const Cannon *cannon)
{
    const float on_target =
        plateau(glms_vec3_distance(shooter->nose, shooter->lead), width_deg * RADIANS_PER_DEGREE);

    const float time_s = shooter->round_time_s + doctrine->tracking_lag_s;
    const float jerk_mps3 = glms_vec3_norm(glms_vec3_cross(target->jerk_mps3, shooter->sight));
    const float undodged = bell(jerk_mps3 * time_s * time_s * time_s / 6, doctrine->dodge_m);

    const float head_on = ramp(glms_vec3_dot(shooter->sight, target->path), CANNON_OBLIQUE_COSINE,
                               CANNON_HEAD_ON_COSINE);
    return on_target * undodged * ramp(shooter->range_m, reach_m, 0.8F * reach_m) *
           mix(1, cannon->head_on_damage_share, head_on);
}

static inline float behindness(const Stand *jet, const Stand *other)
{
    return (1 - apart(jet->sight, other->path)) * (1 - apart(jet->sight, jet->path));
}

static inline float energy_m(const Stand *jet)
{
    return jet->position_m.z + jet->speed_mps * jet->speed_mps / (2 * GRAVITY_MPS2);
}

static inline float ground_danger(const Stand *jet, float floor_m)
{
    const float soon_m =
        jet->position_m.z + lesser(jet->path.z, 0) * jet->speed_mps * SINK_FORESIGHT_S;
    return greater(1 - (soon_m - floor_m) / GROUND_MARGIN_M, 0);
}

static inline float boundary_danger(const Stand *jet, const Arena *arena)
{
    const vec3s soon_m =
        vec3_along(jet->position_m, jet->path, jet->speed_mps * BOUNDARY_FORESIGHT_S);
    const float margin_m = lesser(arena->half_width_m - greater(fabsf(soon_m.x), fabsf(soon_m.y)),
                                  arena->ceiling_m - soon_m.z);
    return greater(1 - margin_m / BOUNDARY_MARGIN_M, 0);
}

/* Being ahead of another foe, and worst of all with the tail towards it. */
static inline float third_party_danger(const Stand *jet, const Situation *situation, float time_s)
{
    const vec3s third_m =
        vec3_along(situation->third_position_m, situation->third_velocity_mps, time_s);
    const vec3s offset_m = glms_vec3_sub(jet->position_m, third_m);
    const vec3s sight = vec3_unit(offset_m);
    const float ahead = bell(apart(sight, vec3_unit(situation->third_velocity_mps)), 0.25F);
    return situation->third_presence * ahead * (1 - apart(sight, jet->path)) *
           bell(glms_vec3_norm(offset_m), THIRD_PARTY_REACH_M);
}

/* Shots count as they happen. The other evaluators judge a position, which counts most at the end.
 */
static inline bool evaluator_counts_shots(Evaluator evaluator)
{
    return evaluator == EVALUATOR_GUN_SOLUTION || evaluator == EVALUATOR_EXPOSURE;
}

typedef struct Marks {
    float of[EVALUATOR_COUNT];
} Marks;

static inline Marks evaluate(const Stand *own, const Stand *foe, const Situation *situation,
                             float time_s, const Doctrine *doctrine, const Cannon *cannon)
{
    const float foe_frailty = 1 + doctrine->bloodlust * (1 - situation->foe.health);
    const float own_frailty = (1 + doctrine->prudence * (1 - situation->self.health)) *
                              mix(1, doctrine->fear, situation->flinch);
    const float threat_reach_m =
        mix(doctrine->threat_reach_m, SEEN_FIRING_REACH_M, situation->flinch);
    const float nearness = bell(own->range_m, doctrine->tail_range_m);
    const float off_speed = (own->speed_mps - doctrine->best_speed_mps) / SPEED_SCALE_MPS;

    return (Marks){{
        [EVALUATOR_NOSE_ANGLE] = -apart(own->nose, own->lead),
        [EVALUATOR_FOE_ANGLE] = (apart(foe->nose, foe->lead) - 1) * nearness,
        [EVALUATOR_TAIL] = (behindness(own, foe) - behindness(foe, own)) * nearness,
        [EVALUATOR_GUN_SOLUTION] = situation->gun_readiness * foe_frailty *
                                   gun_threat(own, foe, doctrine->shot_width_deg,
                                              doctrine->shot_reach_m, doctrine, cannon),
        [EVALUATOR_EXPOSURE] = -own_frailty * gun_threat(foe, own, doctrine->threat_width_deg,
                                                         threat_reach_m, doctrine, cannon),
        [EVALUATOR_RANGE] = -fabsf(own->range_m - doctrine->best_range_m) / RANGE_SCALE_M,
        [EVALUATOR_ENERGY] = (energy_m(own) - energy_m(foe)) / ENERGY_SCALE_M,
        [EVALUATOR_SPEED] = -off_speed * off_speed,
        [EVALUATOR_GROUND] = -ground_danger(own, situation->floor_m),
        [EVALUATOR_BOUNDARY] = -boundary_danger(own, &situation->arena),
        [EVALUATOR_THIRD_PARTIES] = -third_party_danger(own, situation, time_s),
    }};
}

#endif
