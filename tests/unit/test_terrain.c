#include <string.h>

#include "tests/support/flying.h"
#include "tests/support/terrains.h"

/* FNV-1a */
static uint32_t hash_of(const Terrain *terrain)
{
    uint32_t hash = 2166136261U;
    for (int row = 0; row <= TERRAIN_CELLS; row++) {
        for (int column = 0; column <= TERRAIN_CELLS; column++) {
            hash = (hash ^ (uint16_t)terrain->heights[row][column]) * 16777619U;
        }
    }
    return hash;
}

static const Map SAMPLER = {
    .land =
        {
            .block_size_m = 3000,
            .bend_m = 900,
            .ragged_m = 400,
            .ragged_size_m = 1000,
            .unevenness = 0.3F,
            .peak_height_m = 800,
            .peak_size_m = 2000,
            .foothills_m = 300,
            .slopes_m = 700,
            .profile_count = 3,
            .profile = {{0, -20}, {200, 10}, {600, 500}},
        },
};

static Terrain *spare_terrain(void)
{
    static Terrain terrain;
    memset(&terrain, 0, sizeof terrain);
    return &terrain;
}

static void assert_sea_all_round(const Terrain *terrain)
{
    for (int i = 0; i <= TERRAIN_CELLS; i++) {
        assert_true(terrain->heights[0][i] < 0 && terrain->heights[TERRAIN_CELLS][i] < 0);
        assert_true(terrain->heights[i][0] < 0 && terrain->heights[i][TERRAIN_CELLS] < 0);
    }
}

/* Whoever changes this hash must raise the protocol's version, and keep the old land for
 * recordings. */
TEST(a_recipe_gives_the_same_heights_everywhere)
{
    Terrain *terrain = spare_terrain();
    terrain_generate(terrain, &SAMPLER, (TerrainRecipe){0, 7, 4000});
    assert_int_equal(hash_of(terrain), 0x4BE5B43AU);
}

TEST(another_seed_gives_another_terrain)
{
    const uint32_t first = hash_of(terrain_of("islands", 1, 12));
    assert_int_not_equal(first, hash_of(terrain_of("islands", 2, 12)));
}

TEST(the_open_sea_leaves_nothing_of_the_land_before_it)
{
    assert_true(terrain_of("canyons", 1, 12)->highest_m > 0);
    const Terrain *sea = terrain_of("open", 1, 12);

    Rng rng = {1};
    for (int trial = 0; trial < 100; trial++) {
        const vec3s from_m = place_above_ground_m(sea, 1, &rng);
        assert_true(from_m.z == 1);
        assert_false(terrain_blocks(sea, from_m, place_above_ground_m(sea, 1, &rng)));
    }
}

TEST(every_arena_has_peaks_and_ends_in_the_sea)
{
    const char *const maps[] = {"islands", "canyons"};
    const int seats[] = {2, 12, SEATS_MAX};
    for (int i = 0; i < 6; i++) {
        const Terrain *terrain = terrain_of(maps[i % 2], (uint32_t)i, seats[i / 2]);
        ASSERT_BETWEEN(terrain->highest_m, 700, 1700);
        assert_sea_all_round(terrain);
    }
}

static void set_figures(FigureTable table, void *target, bool to_max)
{
    for (size_t i = 0; i < table.count; i++) {
        const Figure *figure = &table.figures[i];
        memcpy((char *)target + figure->offset, to_max ? &figure->max : &figure->min,
               sizeof(float));
    }
}

TEST(the_wildest_map_and_arena_that_a_server_may_send_still_fit)
{
    Terrain *terrain = spare_terrain();
    for (int trial = 0; trial < 4; trial++) {
        Map map = {.land.profile_count = 2};
        set_figures(LAND_FIGURES, &map.land, trial % 2 == 0);
        set_figures(PROFILE_POINT_FIGURES, &map.land.profile[1], true);
        map.land.profile[0].height_m = map.land.profile[1].height_m;
        map.land.foothills_m = 0;
        map.land.slopes_m = 10;
        map.land.unevenness = 0;

        terrain_generate(terrain, &map, (TerrainRecipe){0, UINT32_MAX, trial < 2 ? 0 : UINT16_MAX});
        ASSERT_BETWEEN(terrain->highest_m, 2000, 4000);
        assert_sea_all_round(terrain);
    }
}

static bool has_room(const Terrain *terrain, vec3s place_m)
{
    const float room_m = 80;
    return !terrain_blocks(terrain, glms_vec3_add(place_m, vec3_of(-room_m, 0, 0)),
                           glms_vec3_add(place_m, vec3_of(room_m, 0, 0))) &&
           !terrain_blocks(terrain, glms_vec3_add(place_m, vec3_of(0, -room_m, 0)),
                           glms_vec3_add(place_m, vec3_of(0, room_m, 0)));
}

/* Tries random turns, none tighter than 7 g at 230 m/s, and backs out of those that end in rock. */
static bool can_fly_east(const Terrain *terrain, float y_m, Rng *rng)
{
    enum {
        LEGS_MAX = 200,
        TRIES = 4000,
        RETREAT_LEGS = 12
    };
    const float leg_m = 100;
    const float turn_rad = leg_m * 7 * GRAVITY_MPS2 / (230 * 230);
    const float wall_m = terrain->recipe.arena_half_width_m;

    vec3s places_m[LEGS_MAX] = {vec3_of(-wall_m, y_m, 200)};
    float headings_rad[LEGS_MAX] = {0};
    int last = 0;
    for (int try = 0; try < TRIES && last < LEGS_MAX - 1 && places_m[last].x < wall_m; try++) {
        const float wanted_rad = (float)(rng_below(rng, 3) - 1) * turn_rad;
        const float heading_rad = clamp(headings_rad[last] + wanted_rad, -GLM_PI_2f, GLM_PI_2f);
        const vec3s next_m =
            vec3_along(places_m[last], vec3_of(cosf(heading_rad), sinf(heading_rad), 0), leg_m);
        if (fabsf(next_m.y) < wall_m && has_room(terrain, next_m)) {
            last++;
            places_m[last] = next_m;
            headings_rad[last] = heading_rad;
        } else {
            last -= rng_below(rng, 1 + (last < RETREAT_LEGS ? last : RETREAT_LEGS));
        }
    }
    return places_m[last].x >= wall_m;
}

TEST(a_jet_can_cross_the_canyons_200_m_above_the_river)
{
    Rng rng = {1};
    for (uint32_t seed = 1; seed <= 3; seed++) {
        const Terrain *terrain = terrain_of("canyons", seed, 12);
        bool crossed = false;
        for (int entry = 0; entry < 400 && !crossed; entry++) {
            crossed = can_fly_east(terrain, place_above_ground_m(terrain, 0, &rng).y, &rng);
        }
        assert_true(crossed);
    }
}

static float least_height_above_ground_m(const Terrain *terrain, vec3s from_m, vec3s to_m)
{
    const int steps = 1 + (int)glms_vec3_distance(from_m, to_m);
    float least_m = INFINITY;
    for (int step = 0; step <= steps; step++) {
        const vec3s point_m = glms_vec3_lerp(from_m, to_m, (float)step / (float)steps);
        least_m = lesser(least_m, point_m.z - terrain_height_m(terrain, point_m.x, point_m.y));
    }
    return least_m;
}

TEST(a_line_is_blocked_just_when_a_walk_along_it_meets_land)
{
    const Terrain *terrain = terrain_of("canyons", 1, 12);
    Rng rng = {1};
    int blocked = 0;
    for (int trial = 0; trial < 1000; trial++) {
        const vec3s from_m = place_above_ground_m(terrain, rng_between(&rng, 10, 900), &rng);
        const vec3s to_m = place_above_ground_m(terrain, rng_between(&rng, 10, 900), &rng);
        const float least_m = least_height_above_ground_m(terrain, from_m, to_m);
        if (terrain_blocks(terrain, from_m, to_m)) {
            ASSERT_BETWEEN(least_m, -INFINITY, 3); /* the walk can step over a sharp corner */
            blocked++;
        } else {
            ASSERT_BETWEEN(least_m, -0.01F, INFINITY);
        }
    }
    assert_in_range(blocked, 200, 800);
}

TEST(the_very_top_of_the_thinnest_ridge_blocks_a_line)
{
    Terrain *terrain = spare_terrain();
    terrain->cell_m = 80;
    for (int row = 0; row <= TERRAIN_CELLS; row++) {
        terrain->heights[row][TERRAIN_CELLS / 2] = 500 * TERRAIN_STEPS_PER_M;
    }
    terrain_survey(terrain);

    Rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        vec3s west_m = vec3_of(rng_between(&rng, -30000, -50), rng_between(&rng, -9000, 9000), 499);
        vec3s east_m = vec3_of(rng_between(&rng, 50, 30000), rng_between(&rng, -9000, 9000), 499);
        assert_true(terrain_blocks(terrain, west_m, east_m));
        assert_true(terrain_blocks(terrain, east_m, west_m));
        west_m.z = east_m.z = 501;
        assert_false(terrain_blocks(terrain, west_m, east_m));
    }
}

TEST(places_far_off_the_map_are_open_sea)
{
    const Terrain *terrain = terrain_of("islands", 1, 2);
    assert_true(terrain_height_m(terrain, 1e9F, 0) == 0);
    assert_true(terrain_height_m(terrain, 0, NAN) == 0);
    assert_false(terrain_blocks(terrain, vec3_of(-1e9F, 1e5F, 5), vec3_of(1e9F, 1e5F, 5)));
    assert_true(terrain_contains(terrain, vec3_of(1e9F, 0, -1)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recipe_gives_the_same_heights_everywhere),
        cmocka_unit_test(another_seed_gives_another_terrain),
        cmocka_unit_test(the_open_sea_leaves_nothing_of_the_land_before_it),
        cmocka_unit_test(every_arena_has_peaks_and_ends_in_the_sea),
        cmocka_unit_test(the_wildest_map_and_arena_that_a_server_may_send_still_fit),
        cmocka_unit_test(a_jet_can_cross_the_canyons_200_m_above_the_river),
        cmocka_unit_test(a_line_is_blocked_just_when_a_walk_along_it_meets_land),
        cmocka_unit_test(the_very_top_of_the_thinnest_ridge_blocks_a_line),
        cmocka_unit_test(places_far_off_the_map_are_open_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
