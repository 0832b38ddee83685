#include "common/world/rng.h"
#include "server/sim/grid.h"
#include "tests/support/testing.h"

static vec3s place_within(Rng *rng, float reach_m)
{
    return vec3_of(rng_between(rng, -reach_m, reach_m), rng_between(rng, -reach_m, reach_m), 0);
}

/* Some lie outside the arena, as jets may. */
static void scatter(Grid *grid, int count, Rng *rng, vec3s *places_m)
{
    const Arena arena = arena_for_seats(count);
    grid_begin(grid, &arena, count);
    for (SeatId seat = 0; seat < count; seat++) {
        places_m[seat] = place_within(rng, 1.1F * arena.half_width_m);
        grid_add(grid, seat, places_m[seat]);
    }
    grid_finish(grid);
}

TEST(every_jet_in_range_is_found)
{
    Rng rng = {1};
    int in_range = 0;
    for (int round = 0; round < 500; round++) {
        Grid grid;
        vec3s places_m[SEATS_MAX];
        const int count = SEATS_MIN + rng_below(&rng, SEATS_MAX - 1);
        scatter(&grid, count, &rng, places_m);

        const vec3s place_m = place_within(&rng, 25000);
        const float range_m = rng_between(&rng, 0, 8000);
        const SeatSet near = grid_near(&grid, place_m, range_m);
        for (SeatId seat = 0; seat < count; seat++) {
            if (glms_vec3_distance(places_m[seat], place_m) <= range_m) {
                assert_true(seat_set_has(&near, seat));
                in_range++;
            }
        }
    }
    assert_true(in_range > 1000);
}

TEST(in_a_full_arena_a_short_range_finds_few_and_in_the_order_of_their_seats)
{
    Rng rng = {2};
    Grid grid;
    vec3s places_m[SEATS_MAX];
    scatter(&grid, SEATS_MAX, &rng, places_m);

    int found = 0;
    for (SeatId middle = 0; middle < SEATS_MAX; middle++) {
        SeatSet near = grid_near(&grid, places_m[middle], 500);
        SeatId seat = NO_SEAT;
        for (SeatId last = NO_SEAT; seat_set_take(&near, &seat); last = seat) {
            assert_true(seat > last);
            found++;
        }
    }
    assert_in_range(found, SEATS_MAX, 3 * SEATS_MAX);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_jet_in_range_is_found),
        cmocka_unit_test(in_a_full_arena_a_short_range_finds_few_and_in_the_order_of_their_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
