#include "server/sim/world.h"

#include <assert.h>

#include "server/sim/damage.h"
#include "server/sim/guns.h"
#include "server/sim/missiles.h"
#include "server/sim/seeker.h"
#include "server/sim/sight.h"

static_assert(TRAIL_TICKS > REWIND_MAX_TICKS + 2, "a sweep reads two ticks past the rewind");

/* Between the middles of two jets. */
#define COLLISION_M 7.0F
#define COLLISION_NEAR_M (COLLISION_M + 2 * FLIGHT_SPEED_MAX_MPS * TICK_S)

#define BOUNDARY_DAMAGE_PER_S 0.15F

/* A jet that dips back inside does not get its whole grace again at once. */
#define GRACE_REGAINED_PER_S 2.0F

void world_spawn(World *world, SeatId seat, Spawn spawn, const Catalog *catalog)
{
    Jet *jet = &world->jets[seat];
    const OwnJet before = jet->own;
    *jet = (Jet){.spawned = world->tick};
    jet->trail_m[world->tick % TRAIL_TICKS] = spawn.flight.position_m;
    jet->own = (OwnJet){
        .flight = spawn.flight,
        .status = JET_FLYING,
        .team = spawn.team,
        .aircraft = spawn.aircraft,
        .life = (uint8_t)(before.life + 1),
        .health = 1,
        .shield_s = SHIELD_S,
        .lock.target = NO_SEAT,
        .hit_bearing = NO_BEARING,
        .rounds_fired = before.rounds_fired,
        .hits_scored = before.hits_scored,
        .hits_taken = before.hits_taken,
        .flares_dropped = before.flares_dropped,
    };
    if (world->has_missiles) {
        jet->own.missiles.count = (uint8_t)catalog->missile.carried;
        jet->own.flares.count = (uint8_t)catalog->flare.carried;
    }

    damage_mend(jet);
    missiles_lose(world, seat);
    sight_forget(world, seat);
}

void world_remove(World *world, SeatId seat)
{
    world_change_pilot(world, seat);
    world->jets[seat].own.status = JET_ABSENT;
}

void world_clear_sky(World *world)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        world->jets[seat].own.status = JET_ABSENT;
        world->jets[seat].own.team = TEAM_NONE;
        missiles_forget(world, seat);
    }
    world->round_count = 0;
    world->flag_count = 0;
}

void world_change_pilot(World *world, SeatId seat)
{
    guns_forget(world, seat);
    missiles_forget(world, seat);
    damage_forget(world, seat);
    world->jets[seat].own.rounds_fired = 0;
    world->jets[seat].own.hits_scored = 0;
}

bool world_can_harm(const World *world, SeatId attacker, SeatId victim)
{
    const OwnJet *jet = &world->jets[victim].own;
    return attacker != victim && jet->status == JET_FLYING && jet->shield_s <= 0 &&
           (world->friendly_fire || teams_are_foes(world->jets[attacker].own.team, jet->team));
}

bool world_past_position(const World *world, SeatId seat, float ticks_ago, vec3s *position_m)
{
    const Jet *jet = &world->jets[seat];
    const Tick whole = (Tick)ticks_ago;
    const vec3s later_m = jet->trail_m[(world->tick - whole) % TRAIL_TICKS];
    const vec3s earlier_m = jet->trail_m[(world->tick - whole - 1) % TRAIL_TICKS];
    *position_m = glms_vec3_lerp(later_m, earlier_m, ticks_ago - (float)whole);
    return (float)ticks_between(jet->spawned, world->tick) >= ticks_ago;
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
    vec3s *position_m = &jet->flight.position_m;
    if (terrain_contains(&world->terrain, *position_m)) {
        position_m->z = terrain_height_m(&world->terrain, position_m->x, position_m->y);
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

/* Judged in the server's own time, so that neither pilot's ping has a say. */
static bool have_collided(const World *world, SeatId one, SeatId other)
{
    const Jet *a = &world->jets[one];
    const Jet *b = &world->jets[other];
    const vec3s is_m = glms_vec3_sub(a->own.flight.position_m, b->own.flight.position_m);
    if (glms_vec3_norm2(is_m) > COLLISION_NEAR_M * COLLISION_NEAR_M ||
        !world_can_harm(world, one, other) || !world_can_harm(world, other, one)) {
        return false;
    }

    const Tick before = (world->tick - 1) % TRAIL_TICKS;
    const vec3s was_m = glms_vec3_sub(a->trail_m[before], b->trail_m[before]);
    return ballistics_closest_m(was_m, is_m) < COLLISION_M;
}

static void judge_collisions(World *world)
{
    for (SeatId one = 0; one < world->seat_count; one++) {
        SeatSet near =
            grid_near(&world->grid, world->jets[one].own.flight.position_m, COLLISION_NEAR_M);
        SeatId other = NO_SEAT;
        while (seat_set_take(&near, &other) && other < one) {
            if (have_collided(world, one, other)) {
                damage_collide(world, one, other);
            }
        }
    }
}

static void fly_jets(World *world, const Order *orders, const Catalog *catalog)
{
    grid_begin(&world->grid, &world->arena, world->seat_count);
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const OwnJet *jet = &world->jets[seat].own;
        if (jet->status == JET_FLYING) {
            fly(world, seat, &orders[seat], catalog);
            keep_in_bounds(world, seat);
        }
        if (jet->status != JET_ABSENT) {
            grid_add(&world->grid, seat, jet->flight.position_m);
        }
    }
    grid_finish(&world->grid);
}

void world_step(World *world, const Order *orders, const Catalog *catalog)
{
    world->tick++;
    world->kill_count = 0;

    fly_jets(world, orders, catalog);
    if (world->weapons_hot) {
        judge_collisions(world);
    }
    guns_step(world, catalog);
    if (world->has_missiles) {
        missiles_step(world, catalog);
        seekers_step(world, orders, catalog);
    }
    sight_step(world, catalog);
}
