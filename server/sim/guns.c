#include "server/sim/guns.h"

#include <assert.h>

#include "server/sim/damage.h"

/* No jet further than this from a round can have been near it in the shooter's time. */
#define NEAR_M (FLIGHT_SPEED_MAX_MPS * (REWIND_MAX_TICKS + 5) * TICK_S)

void guns_fire(World *world, SeatId shooter, const FlightState *jet, float rewind_ticks,
               const Cannon *cannon)
{
    assert(rewind_ticks >= 0 && rewind_ticks <= REWIND_MAX_TICKS);
    if (world->round_count == ROUNDS_MAX) {
        return;
    }

    const float across = rng_normal(&world->rng);
    const float up = rng_normal(&world->rng);
    world->rounds[world->round_count++] = (Round){
        .trajectory = ballistics_fire(jet, ballistics_scatter(jet, cannon, across, up), cannon),
        .position_m = jet->position_m,
        .rewind_ticks = rewind_ticks,
        .shooter = shooter,
    };
}

static void strike(World *world, SeatId victim, const Round *round, vec3s offset_m,
                   const Catalog *catalog)
{
    const OwnJet *jet = &world->jets[victim].own;
    const float cosine =
        glms_vec3_dot(round->trajectory.direction, vec3_unit(jet->flight.velocity_mps));
    const float head_on = ramp(cosine, CANNON_OBLIQUE_COSINE, CANNON_HEAD_ON_COSINE);
    const float points =
        catalog->cannon.damage * mix(1, catalog->cannon.head_on_damage_share, head_on);

    const Blow blow = {round->shooter, DEATH_GUNS, points, offset_m, round->trajectory.direction};
    damage_strike(world, victim, blow, catalog);
}

/* Round and target both move far more than a hit radius in a tick, so sweep their offset. */
static bool sweep(World *world, const Round *round, vec3s from_m, const Catalog *catalog)
{
    SeatSet near = grid_near(&world->grid, round->position_m, NEAR_M);
    SeatId seat = NO_SEAT;
    while (seat_set_take(&near, &seat)) {
        const OwnJet *jet = &world->jets[seat].own;
        vec3s was_m;
        vec3s is_m;
        if (glms_vec3_distance2(jet->flight.position_m, round->position_m) > NEAR_M * NEAR_M ||
            !world_can_harm(world, round->shooter, seat) ||
            !world_past_position(world, seat, round->rewind_ticks + 1, &was_m) ||
            !world_past_position(world, seat, round->rewind_ticks, &is_m)) {
            continue;
        }

        const vec3s miss_m = ballistics_nearest_m(glms_vec3_sub(from_m, was_m),
                                                  glms_vec3_sub(round->position_m, is_m));
        if (glms_vec3_norm(miss_m) <= catalog->aircraft[jet->aircraft].hit_radius_m) {
            strike(world, seat, round, miss_m, catalog);
            return true;
        }
    }
    return false;
}

/* Returns whether the round flies on. */
static bool advance(World *world, Round *round, const Catalog *catalog)
{
    const vec3s from_m = round->position_m;
    round->age_ticks++;
    const float age_s = (float)round->age_ticks * TICK_S;
    round->position_m = ballistics_position_m(&round->trajectory, age_s);

    return world->weapons_hot && !sweep(world, round, from_m, catalog) &&
           age_s < catalog->cannon.round_life_s &&
           !terrain_contains(&world->terrain, round->position_m);
}

void guns_step(World *world, const Catalog *catalog)
{
    int kept = 0;
    for (int i = 0; i < world->round_count; i++) {
        if (advance(world, &world->rounds[i], catalog)) {
            world->rounds[kept++] = world->rounds[i];
        }
    }
    world->round_count = kept;
}

void guns_forget(World *world, SeatId shooter)
{
    int kept = 0;
    for (int i = 0; i < world->round_count; i++) {
        if (world->rounds[i].shooter != shooter) {
            world->rounds[kept++] = world->rounds[i];
        }
    }
    world->round_count = kept;
}
