#include "tests/support/terrains.h"

#include "common/world/arena.h"
#include "tests/support/testing.h"

const Terrain *terrain_of(const char *map, uint32_t seed, int seats)
{
    static Terrain terrain;
    const int index = catalog_find_map(test_catalog(), map);
    assert_true(index >= 0);

    const TerrainRecipe recipe = {(uint8_t)index, seed,
                                  (uint16_t)arena_for_seats(seats).half_width_m};
    terrain_generate(&terrain, &test_catalog()->maps[index], recipe);
    return &terrain;
}

vec3s place_above_ground_m(const Terrain *terrain, float height_m, Rng *rng)
{
    const float reach_m = terrain->recipe.arena_half_width_m;
    const float x_m = rng_between(rng, -reach_m, reach_m);
    const float y_m = rng_between(rng, -reach_m, reach_m);
    return vec3_of(x_m, y_m, terrain_height_m(terrain, x_m, y_m) + height_m);
}
