#include "tests/support/worlds.h"

#include <stdlib.h>

#include "tests/support/testing.h"

World *world_of(int seats, uint64_t seed)
{
    World *world = calloc(1, sizeof *world);
    assert_non_null(world);
    world->rng = (Rng){seed};
    world->arena = (Arena){20000, 8000};
    world->weapons_hot = true;
    world->has_missiles = true;
    world->seat_count = seats;
    return world;
}

void put_jet(World *world, SeatId seat, Team team, vec3s position_m, float heading_rad,
             float speed_mps)
{
    const Spawn spawn = {catalog_default_aircraft(test_catalog()), team,
                         flight_level(position_m, heading_rad, speed_mps)};
    world_spawn(world, seat, spawn, test_catalog());
    world->jets[seat].own.shield_s = 0;
}

void raise_a_ridge(Terrain *terrain)
{
    terrain->cell_m = 40;

    for (int row = 0; row <= TERRAIN_CELLS; row++) {
        for (int column = TERRAIN_CELLS / 2 - 1; column <= TERRAIN_CELLS / 2 + 1; column++) {
            terrain->heights[row][column] = 1000 * TERRAIN_STEPS_PER_M;
        }
    }
    terrain_survey(terrain);
}

void world_run(World *world, Controls controls, float seconds)
{
    Order orders[SEATS_MAX] = {{.controls = controls}};
    for (SeatId seat = 1; seat < world->seat_count; seat++) {
        orders[seat].controls = CRUISE;
    }

    world->kill_count = 0;
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S) && world->kill_count == 0; tick++) {
        world_step(world, orders, test_catalog());
    }
}
