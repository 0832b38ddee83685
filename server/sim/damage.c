#include "server/sim/damage.h"

#include <assert.h>

enum {
    CREDIT_TICKS = 10 * TICKS_PER_S,
    ASSIST_TICKS = 30 * TICKS_PER_S,
};

/* So that ten hits of a tenth kill, whatever the rounding. */
#define LEAST_HEALTH 1e-4F

#define ASSIST_SHARE 0.2F

/* A part is as bad as it gets once it alone has taken this share of the jet's health. */
#define PART_SHARE 0.6F

/* Further out than this share of the hit radius, a blow is on a wing. */
#define FUSELAGE_SHARE 0.45F
#define FROM_BEHIND_COSINE 0.7F

static const Attack NO_ATTACK = {.attacker = NO_SEAT};

static void note_attack(Jet *jet, SeatId attacker, float share, Tick tick)
{
    /* The attacker's own entry, or else the one that has done least. */
    Attack *attack = &jet->attacks[0];
    for (int i = 1; i < ATTACKS_KEPT && attack->attacker != attacker; i++) {
        if (jet->attacks[i].attacker == attacker || jet->attacks[i].share < attack->share) {
            attack = &jet->attacks[i];
        }
    }
    *attack = (Attack){attacker, tick, share + (attack->attacker == attacker ? attack->share : 0)};
}

static float *part_hit(FlightState *flight, Blow blow, const Aircraft *aircraft)
{
    const Axes axes = attitude_axes(flight->attitude);
    if (fabsf(glms_vec3_dot(blow.offset_m, axes.left)) > FUSELAGE_SHARE * aircraft->hit_radius_m) {
        return &flight->damage.wings;
    }

    /* From behind, the nozzle covers all but the tail fin above it. */
    const bool is_from_behind = glms_vec3_dot(blow.direction, axes.forward) > FROM_BEHIND_COSINE;
    const bool is_high = glms_vec3_dot(blow.offset_m, axes.up) > 1;
    return is_from_behind && !is_high ? &flight->damage.engine : &flight->damage.controls;
}

void damage_strike(World *world, SeatId victim, Blow blow, const Catalog *catalog)
{
    Jet *jet = &world->jets[victim];
    const Aircraft *aircraft = &catalog->aircraft[jet->own.aircraft];
    const float share = blow.points / aircraft->hit_points;

    float *part = part_hit(&jet->own.flight, blow, aircraft);
    *part = lesser(*part + ceilf(share / PART_SHARE * DAMAGE_STEPS) / DAMAGE_STEPS, 1);

    jet->own.hits_taken++;
    jet->own.hit_bearing = view_bearing_of(glms_vec3_negate(blow.direction));
    if (blow.cause == DEATH_GUNS) {
        world->jets[blow.attacker].own.hits_scored++;
    }
    note_attack(jet, blow.attacker, share, world->tick);
    damage_deal(world, victim, share, blow.cause);
}

void damage_deal(World *world, SeatId victim, float share, DeathCause cause)
{
    OwnJet *jet = &world->jets[victim].own;
    jet->health -= share;
    if (jet->health < LEAST_HEALTH) {
        damage_destroy(world, victim, cause);
    }
}

static SeatId latest_attacker(const Jet *jet, Tick now)
{
    SeatId latest = NO_SEAT;
    int32_t least_ticks = CREDIT_TICKS;
    for (int i = 0; i < ATTACKS_KEPT; i++) {
        const Attack *attack = &jet->attacks[i];
        const int32_t age_ticks = ticks_between(attack->last_hit, now);
        if (attack->attacker != NO_SEAT && age_ticks <= least_ticks) {
            latest = attack->attacker;
            least_ticks = age_ticks;
        }
    }
    return latest;
}

static SeatId best_assistant(const Jet *jet, SeatId killer, Tick now)
{
    SeatId best = NO_SEAT;
    float most = ASSIST_SHARE;
    for (int i = 0; i < ATTACKS_KEPT; i++) {
        const Attack *attack = &jet->attacks[i];
        if (attack->attacker != killer && attack->share >= most &&
            ticks_between(attack->last_hit, now) <= ASSIST_TICKS) {
            best = attack->attacker;
            most = attack->share;
        }
    }
    return best;
}

void damage_destroy(World *world, SeatId victim, DeathCause cause)
{
    Jet *jet = &world->jets[victim];
    assert(jet->own.status == JET_FLYING);
    jet->own.status = JET_WRECKED;
    jet->own.health = 0;
    jet->own.cannon.firing = false;

    Kill kill = {victim, latest_attacker(jet, world->tick), cause, NO_SEAT};
    if (kill.killer != NO_SEAT) {
        kill.assistant = best_assistant(jet, kill.killer, world->tick);
    }
    world->kills[world->kill_count++] = kill;
}

static void cancel_debt(Jet *jet, SeatId attacker)
{
    for (int i = 0; i < ATTACKS_KEPT; i++) {
        if (jet->attacks[i].attacker == attacker) {
            jet->attacks[i] = NO_ATTACK;
        }
    }
}

void damage_collide(World *world, SeatId one, SeatId other)
{
    cancel_debt(&world->jets[one], other);
    cancel_debt(&world->jets[other], one);
    damage_destroy(world, one, DEATH_COLLISION);
    damage_destroy(world, other, DEATH_COLLISION);
}

void damage_mend(Jet *jet)
{
    for (int i = 0; i < ATTACKS_KEPT; i++) {
        jet->attacks[i] = NO_ATTACK;
    }
}

void damage_forget(World *world, SeatId attacker)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        cancel_debt(&world->jets[seat], attacker);
    }
}
