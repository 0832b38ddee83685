#include "server/sim/damage.h"

#include <assert.h>

enum {
    CREDIT_TICKS = 10 * TICKS_PER_S,
};

/* So that eight hits of an eighth kill, whatever the rounding. */
#define LEAST_HEALTH 1e-4F

void damage_note_attack(World *world, SeatId victim, SeatId attacker)
{
    Jet *jet = &world->jets[victim];
    jet->last_attacker = attacker;
    jet->last_attacked = world->tick;
    jet->own.hits_taken++;
    world->jets[attacker].own.hits_scored++;
}

void damage_deal(World *world, SeatId victim, float share, DeathCause cause)
{
    OwnJet *jet = &world->jets[victim].own;
    jet->health -= share;
    if (jet->health < LEAST_HEALTH) {
        damage_destroy(world, victim, cause);
    }
}

void damage_destroy(World *world, SeatId victim, DeathCause cause)
{
    Jet *jet = &world->jets[victim];
    assert(jet->own.status == JET_FLYING);
    jet->own.status = JET_WRECKED;
    jet->own.health = 0;
    jet->own.cannon.firing = false;

    Kill kill = {.victim = victim, .killer = NO_SEAT, .cause = cause};
    if (ticks_between(jet->last_attacked, world->tick) <= CREDIT_TICKS) {
        kill.killer = jet->last_attacker;
    }
    world->kills[world->kill_count++] = kill;
}

void damage_forget(World *world, SeatId attacker)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        if (world->jets[seat].last_attacker == attacker) {
            world->jets[seat].last_attacker = NO_SEAT;
        }
    }
}
