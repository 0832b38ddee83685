#include "server/bot/reflexes.h"

#include "common/pilot/evasion.h"
#include "common/pilot/reflex.h"

/* A missile warning is taken in this many times more slowly than a shot. */
#define WARNING_SLOWNESS 3.0F
#define OVERLOOKED_PER_BLUNDER 1.5F

/* A quick pilot holds its aim longer before it dodges. */
#define LATEST_DODGE_S 0.55F

static void override(Reflexes *reflexes, Intent *intent, Reflex reflex, Steering steering,
                     float pull)
{
    if (!glms_vec3_eqv(steering.aim, intent->steering.aim)) {
        reflexes->active = reflex;
        intent->steering = steering;
        intent->pull = pull;
    }
}

/* Whether to break now. A blunderer may overlook a missile for the whole of its flight. */
static bool heeds(Reflexes *reflexes, const MissileContact *missile, const View *view,
                  const Skill *skill, Rng *rng)
{
    if (missile == NULL) {
        reflexes->warned_s = 0;
        return false;
    }

    if (reflexes->warned_s == 0) {
        reflexes->overlooks =
            rng_between(rng, 0, 1) < OVERLOOKED_PER_BLUNDER * skill->blunder_chance;
    }
    reflexes->warned_s += TICK_S;
    return !reflexes->overlooks && reflexes->warned_s > WARNING_SLOWNESS * skill->reaction_s &&
           evasion_time_to_impact_s(view, missile) < EVASION_BREAK_S;
}

/* The later a reflex comes here, the more it counts. */
Controls reflexes_fly(Reflexes *reflexes, Intent intent, const View *view, const Skill *skill,
                      Rng *rng)
{
    reflexes->active = REFLEX_NONE;
    override(reflexes, &intent, REFLEX_BOUNDARY, reflex_stay_inside(intent.steering, view), 1);

    const MissileContact *missile = view_incoming(view);
    const bool breaks = heeds(reflexes, missile, view, skill, rng);
    if (breaks) {
        override(reflexes, &intent, REFLEX_MISSILE, evasion_break(view, missile), skill->pull);
    }

    const Contact *obstacle =
        evasion_collision_ahead(view, lesser(LATEST_DODGE_S + skill->reaction_s, EVASION_DODGE_S));
    if (obstacle != NULL) {
        override(reflexes, &intent, REFLEX_COLLISION, evasion_dodge(view, obstacle), 1);
    }

    /* Anybody pulls with all their strength at the sight of the ground, but only to pull out. */
    const Steering safe = reflex_avoid_ground(intent.steering, view);
    const bool is_pulling_out = safe.aim.z > 0 && view->self.flight.velocity_mps.z < 0;
    override(reflexes, &intent, REFLEX_GROUND, safe,
             is_pulling_out ? 1 : greater(intent.pull, skill->pull));

    Controls controls = autopilot_follow(intent.steering, &view->self.flight, view_airframe(view));
    const int8_t most_pitch = controls_quantise(intent.pull, 0, 0, 0).pitch;
    if (controls.pitch > most_pitch) {
        controls.pitch = most_pitch;
    }
    controls.fire = intent.fire;
    controls.flare = breaks && evasion_wants_flare(view, missile);
    return controls;
}
