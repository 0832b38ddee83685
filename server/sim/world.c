#include "server/sim/world.h"

#include "server/sim/damage.h"
#include "server/sim/guns.h"

#define BOUNDARY_DAMAGE_PER_S 0.15F

/* A jet that dips back inside does not get its whole grace again at once. */
#define GRACE_REGAINED_PER_S 2.0F

void world_spawn(World *world, SeatId seat, uint8_t aircraft, FlightState flight)
{
    Jet *jet = &world->jets[seat];
    const OwnJet before = jet->own;
    *jet = (Jet){.spawned = world->tick, .last_attacker = NO_SEAT};
    jet->trail_m[world->tick % TRAIL_TICKS] = flight.position_m;
    jet->own = (OwnJet){
        .flight = flight,
        .status = JET_FLYING,
        .aircraft = aircraft,
        .life = (uint8_t)(before.life + 1),
        .health = 1,
        .shield_s = SHIELD_S,
        .rounds_fired = before.rounds_fired,
        .hits_scored = before.hits_scored,
        .hits_taken = before.hits_taken,
    };
}

void world_remove(World *world, SeatId seat)
{
    world_change_pilot(world, seat);
    world->jets[seat].own.status = JET_ABSENT;
}

void world_change_pilot(World *world, SeatId seat)
{
    guns_forget(world, seat);
    damage_forget(world, seat);
    world->jets[seat].own.rounds_fired = 0;
    world->jets[seat].own.hits_scored = 0;
}

static void fly(World *world, SeatId seat, const Order *order, const Catalog *catalog)
{
    Jet *jet = &world->jets[seat];
    const FlightState before = jet->own.flight;
    if (jet_step(&jet->own, order->controls, world->weapons_hot, catalog)) {
        guns_fire(world, seat, &before, order->rewind_ticks, &catalog->cannon);
    }

    const vec3s change_mps = glms_vec3_sub(jet->own.flight.velocity_mps, before.velocity_mps);
    jet->acceleration_mps2 = glms_vec3_scale(change_mps, TICKS_PER_S);
    jet->trail_m[world->tick % TRAIL_TICKS] = jet->own.flight.position_m;
}

static void keep_in_bounds(World *world, SeatId seat)
{
    OwnJet *jet = &world->jets[seat].own;
    if (jet->flight.position_m.z <= 0) {
        jet->flight.position_m.z = 0;
        damage_destroy(world, seat, DEATH_CRASH);
        return;
    }

    if (arena_margin_m(&world->arena, jet->flight.position_m) >= 0) {
        jet->outside_s = greater(jet->outside_s - GRACE_REGAINED_PER_S * TICK_S, 0);
        return;
    }
    jet->outside_s = lesser(jet->outside_s + TICK_S, ARENA_GRACE_S);
    if (jet->outside_s >= ARENA_GRACE_S && world->weapons_hot) {
        damage_deal(world, seat, BOUNDARY_DAMAGE_PER_S * TICK_S, DEATH_BOUNDARY);
    }
}

void world_step(World *world, const Order *orders, const Catalog *catalog)
{
    world->tick++;
    world->kill_count = 0;

    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        if (world->jets[seat].own.status == JET_FLYING) {
            fly(world, seat, &orders[seat], catalog);
            keep_in_bounds(world, seat);
        }
    }
    guns_step(world, catalog);
}
