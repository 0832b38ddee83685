#include "common/pilot/chaser.h"
#include "common/pilot/reflex.h"
#include "tests/support/flying.h"
#include "tests/support/terrains.h"

enum {
    SORTIES = 40,
    SORTIE_TICKS = 60 * TICKS_PER_S,
    BAIT_TICKS = 10 * TICKS_PER_S,
};

typedef struct Record {
    int crashes;
    int ticks;
    int low_ticks; /* below three quarters of the height of the highest peak */
} Record;

static View view_over(const Terrain *terrain, FlightState flight)
{
    return (View){
        .catalog = test_catalog(),
        .terrain = terrain,
        .arena = {terrain->recipe.arena_half_width_m, 8000},
        .self = {.flight = flight, .status = JET_FLYING},
    };
}

/* The bait hugs the ground and keeps moving, often to the far side of a mountain. */
static void chase_bait(const Terrain *terrain, Rng *rng, Record *record)
{
    const vec3s start_m = vec3_of(0, 0, terrain->highest_m + 300);
    View view = view_over(terrain, flight_level(start_m, rng_between(rng, 0, 6), 230));
    view.self.aircraft = (uint8_t)rng_below(rng, view.catalog->aircraft_count);
    view.contact_count = 1;

    Chaser chaser = chaser_create(FLAWS_OF_A_PERSON, rng_next(rng));
    for (int tick = 0; tick < SORTIE_TICKS; tick++) {
        if (tick % BAIT_TICKS == 0) {
            const vec3s bait_m = place_above_ground_m(terrain, 20, rng);
            view.contacts[0] = (Contact){.position_m = bait_m, .status = JET_FLYING, .foe = true};
        }
        jet_step(&view.self, chaser_fly(&chaser, &view), true, view.catalog);

        record->ticks++;
        record->low_ticks += view.self.flight.position_m.z < terrain->highest_m * 0.75F;
        if (terrain_contains(terrain, view.self.flight.position_m)) {
            record->crashes++;
            return;
        }
    }
}

static void assert_low_and_alive(const char *map)
{
    const Terrain *terrain = terrain_of(map, 1, 12);
    Rng rng = {1};
    Record record = {0};
    for (int sortie = 0; sortie < SORTIES; sortie++) {
        chase_bait(terrain, &rng, &record);
    }
    assert_in_range(record.crashes, 0, SORTIES / 10);
    ASSERT_BETWEEN((float)record.low_ticks / (float)record.ticks, 0.2F, 1);
}

TEST(a_pilot_lured_among_the_islands_goes_low_and_lives)
{
    assert_low_and_alive("islands");
}

TEST(a_pilot_lured_into_the_canyons_goes_low_and_lives)
{
    assert_low_and_alive("canyons");
}

TEST(a_pilot_well_above_the_peaks_is_left_alone)
{
    const Terrain *terrain = terrain_of("canyons", 1, 12);
    const View view = view_over(terrain, jet_level_at(terrain->highest_m + 400, 230));
    const Steering wish = {.aim = vec3_of(0, 0.6F, -0.8F), .throttle = 0.2F};
    const Steering allowed = reflex_avoid_ground(wish, &view);
    assert_memory_equal(&allowed, &wish, sizeof wish);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_lured_among_the_islands_goes_low_and_lives),
        cmocka_unit_test(a_pilot_lured_into_the_canyons_goes_low_and_lives),
        cmocka_unit_test(a_pilot_well_above_the_peaks_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
