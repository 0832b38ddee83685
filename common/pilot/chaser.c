#include "common/pilot/chaser.h"

#include "common/pilot/aim_error.h"
#include "common/pilot/evasion.h"
#include "common/pilot/reflex.h"
#include "common/pilot/trigger.h"

/* In choosing a target, having to turn right round counts as this much more range. */
#define TURN_COST_M 1500.0F
#define SHIELD_COST_M 2000.0F
#define LOYALTY_M 500.0F

#define PATROL_HEIGHT_M 2000.0F

/* A warning is noticed this many times more slowly than a shot. */
#define WARNING_SLOWNESS 3.0F

/* It closes to this range, and no faster than it can brake. */
#define SADDLE_RANGE_M 300.0F
#define CLOSING_PER_S 0.2F
#define SLOWEST_MPS 170.0F
#define FASTEST_MPS 330.0F
#define BEST_TURN_MPS 220.0F
#define THROTTLE_BAND_MPS 30.0F

Chaser chaser_create(Flaws flaws, uint64_t seed)
{
    return (Chaser){.flaws = flaws, .rng = {seed}, .target = NO_SEAT};
}

static float target_cost_m(const Chaser *chaser, const FlightState *jet, const Contact *contact)
{
    const vec3s offset_m = glms_vec3_sub(contact->position_m, jet->position_m);
    const float ahead = glms_vec3_dot(vec3_unit(offset_m), vec3_unit(jet->velocity_mps));

    float cost_m = glms_vec3_norm(offset_m) + TURN_COST_M * (1 - ahead) / 2;
    cost_m += contact->shielded ? SHIELD_COST_M : 0;
    cost_m -= contact->seat == chaser->target ? LOYALTY_M : 0;
    return cost_m;
}

static const Contact *choose_target(const Chaser *chaser, const View *view)
{
    const Contact *best = NULL;
    float best_cost_m = INFINITY;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (!contact->foe || contact->status != JET_FLYING) {
            continue;
        }
        const float cost_m = target_cost_m(chaser, &view->self.flight, contact);
        if (cost_m < best_cost_m) {
            best = contact;
            best_cost_m = cost_m;
        }
    }
    return best;
}

static GunSolution noticed_lead(Chaser *chaser, const View *view, const Contact *target)
{
    const float share = TICK_S / (TICK_S + chaser->flaws.reaction_s);
    chaser->noticed_acceleration_mps2 =
        glms_vec3_lerp(chaser->noticed_acceleration_mps2, target->acceleration_mps2, share);

    Contact noticed = *target;
    noticed.acceleration_mps2 = chaser->noticed_acceleration_mps2;
    return view_lead(view, &noticed);
}

static float pursuit_throttle(const FlightState *jet, const Contact *target, GunSolution lead)
{
    const float spare_m = lead.range_m - SADDLE_RANGE_M;
    const float closing_mps = glms_vec3_norm(target->velocity_mps) + CLOSING_PER_S * spare_m;
    const float ahead = glms_vec3_dot(lead.direction, vec3_unit(jet->velocity_mps));
    const float wanted_mps =
        mix(BEST_TURN_MPS, clamp(closing_mps, SLOWEST_MPS, FASTEST_MPS), ramp(ahead, 0.5F, 0.9F));

    const float excess_mps = glms_vec3_norm(jet->velocity_mps) - wanted_mps;
    return ramp(excess_mps, 2 * THROTTLE_BAND_MPS, -THROTTLE_BAND_MPS / 2);
}

/* Returns whether to drop a flare. */
static bool evade(Chaser *chaser, const View *view, Steering *steering)
{
    const MissileContact *missile = view_incoming(view);
    chaser->warned_s = missile != NULL ? chaser->warned_s + TICK_S : 0;
    const bool breaks = chaser->warned_s > WARNING_SLOWNESS * chaser->flaws.reaction_s &&
                        evasion_time_to_impact_s(view, missile) < EVASION_BREAK_S;
    if (breaks) {
        *steering = evasion_break(view, missile);
    }

    const Contact *obstacle = evasion_collision_ahead(view, EVASION_DODGE_S);
    if (obstacle != NULL) {
        *steering = evasion_dodge(view, obstacle);
    }
    return breaks && evasion_wants_flare(view, missile);
}

static Steering patrol(const View *view)
{
    const FlightState *jet = &view->self.flight;
    const float reach_m = 3000;
    const vec3s heading = view->bearing == NO_BEARING ? vec3_unit(jet->velocity_mps)
                                                      : view_bearing_direction(view->bearing);

    vec3s way_m = glms_vec3_scale(heading, reach_m);
    way_m.z = PATROL_HEIGHT_M - jet->position_m.z;
    return (Steering){.aim = vec3_unit(way_m), .throttle = THROTTLE_FULL_DRY};
}

Controls chaser_fly(Chaser *chaser, const View *view)
{
    if (view->self.status != JET_FLYING) {
        *chaser = chaser_create(chaser->flaws, chaser->rng.state);
        return controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    }

    const FlightState *jet = &view->self.flight;
    const Contact *target = choose_target(chaser, view);
    aim_error_wander(&chaser->aim_error_rad, chaser->flaws.aim_error_rad, &chaser->rng);

    Steering steering = patrol(view);
    bool shot_open = false;
    chaser->target = NO_SEAT;
    if (target != NULL) {
        const GunSolution lead = noticed_lead(chaser, view, target);
        steering.aim = vec3_unit(glms_vec3_add(lead.direction, chaser->aim_error_rad));
        steering.swing_radps = aim_tracker_follow(&chaser->tracker, lead.direction, TICK_S);
        steering.throttle = pursuit_throttle(jet, target, lead);
        shot_open = !target->shielded && trigger_has_gun_shot(view, steering.aim, lead) &&
                    !trigger_endangers_a_friend(view, lead.range_m);
        chaser->target = target->seat;
    }
    chaser->shot_open_s = shot_open ? chaser->shot_open_s + TICK_S : 0;

    const bool flare = evade(chaser, view, &steering);
    steering = reflex_avoid_ground(reflex_stay_inside(steering, view), view);
    Controls controls = autopilot_follow(steering, jet, view_airframe(view));
    controls.fire = chaser->shot_open_s > chaser->flaws.reaction_s;
    controls.launch = trigger_has_missile_shot(view);
    controls.flare = flare;
    return controls;
}
