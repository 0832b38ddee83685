#include <stdlib.h>

#include "common/pilot/autopilot.h"
#include "server/learn/contest.h"
#include "tests/support/flying.h"

/* A stand-in who holds the stick still, and gives up after so many ticks if that is not 0. */
typedef struct Dummy {
    Controls controls;
    int ticks_left;
} Dummy;

static void *begin_dummy(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)seed;
    (void)error;
    Dummy *dummy = malloc(sizeof *dummy);
    if (dummy != NULL) {
        *dummy = *(const Dummy *)pilot->traits;
    }
    return dummy;
}

static bool fly_dummy(void *mind, const View *view, Controls *controls, Error *error)
{
    Dummy *dummy = mind;
    *controls = dummy->controls;
    return --dummy->ticks_left != 0 ||
           error_set(error, "gave up with %d in sight", view->contact_count);
}

static void *refuse_to_begin(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)pilot->traits;
    (void)seed;
    error_set(error, "stayed in bed");
    return NULL;
}

static bool fly_into_the_sea(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)mind;
    (void)error;
    const Steering down = {.aim = vec3_of(0, 0, -1), .throttle = 1};
    *controls = autopilot_follow(down, &view->self.flight, view_airframe(view));
    return true;
}

static const Dummy CRUISER = {.controls = {.throttle = THROTTLE_MAX / 2}};

static LabPilot dummy_pilot(const Dummy *dummy)
{
    return (LabPilot){dummy, begin_dummy, fly_dummy, .end = free};
}

static LabPilot chaser(void)
{
    assert_string_equal(BASELINES[0].name, "chaser");
    return BASELINES[0].pilot;
}

static Contest contest_of(LabPilot a, LabPilot b, Start start)
{
    const uint8_t f16 = catalog_default_aircraft(test_catalog());
    const FightRules rules = {
        .catalog = test_catalog(), .fighters = {{a, f16}, {b, f16}}, .start = start, .limit_s = 30};
    return (Contest){.rules = rules, .fights = 20};
}

static Tally tally_of(Contest contest)
{
    Tally tally;
    Error error;
    assert_true(contest_run(&contest, &tally, &error));
    assert_int_equal(tally.wins[0] + tally.wins[1] + tally.draws, contest.fights);
    return tally;
}

TEST(the_tally_depends_on_the_seed_and_not_on_the_threads)
{
    Contest contest = contest_of(chaser(), chaser(), START_OFFENSIVE);
    contest.threads = 1;
    const Tally alone = tally_of(contest);

    contest.threads = 7;
    const Tally together = tally_of(contest);
    assert_memory_equal(&alone, &together, sizeof alone);

    contest.seed++;
    assert_true(fabsf(tally_of(contest).median_kill_s - alone.median_kill_s) > 0);
}

TEST(wins_and_crashes_follow_the_pilot_through_swapped_sides)
{
    const LabPilot diver = {&CRUISER, begin_dummy, fly_into_the_sea, .end = free};
    const Tally tally = tally_of(contest_of(diver, dummy_pilot(&CRUISER), START_CORNERS));

    assert_int_equal(tally.crashes[0], 20);
    assert_int_equal(tally.crashes[1], 0);
    assert_int_equal(tally.wins[1], 20);
    ASSERT_BETWEEN(tally.median_kill_s, 5, 20);
}

TEST(a_time_out_is_a_draw)
{
    Contest contest = contest_of(chaser(), chaser(), START_CORNERS);
    contest.rules.limit_s = 2;
    const Tally tally = tally_of(contest);

    assert_int_equal(tally.draws, 20);
    assert_int_equal(tally.time_outs, 20);
    assert_true(isnan(tally.median_kill_s));
}

TEST(a_fight_that_neither_survives_is_a_draw)
{
    const LabPilot diver = {&CRUISER, begin_dummy, fly_into_the_sea, .end = free};
    const Tally tally = tally_of(contest_of(diver, diver, START_CORNERS));

    const int lost_twice = tally.crashes[0] + tally.crashes[1] - 20;
    assert_true(lost_twice > 0);
    assert_int_equal(tally.draws, lost_twice);
    assert_int_equal(tally.time_outs, 0);
}

TEST(the_start_is_as_pilot_a_sees_it)
{
    assert_true(tally_of(contest_of(chaser(), chaser(), START_OFFENSIVE)).wins[0] >= 15);
    assert_true(tally_of(contest_of(chaser(), chaser(), START_DEFENSIVE)).wins[1] >= 15);
}

TEST(neutral_starts_mix_head_on_and_abeam_inside_the_arena)
{
    const Arena arena = arena_for_seats(FIGHTERS);
    Rng rng = {1};
    int head_on = 0;
    for (int i = 0; i < 200; i++) {
        const Lineup lineup = start_draw(START_NEUTRAL, &arena, &rng);
        float facing[FIGHTERS];
        for (int own = 0; own < FIGHTERS; own++) {
            const FlightState *jet = &lineup.jets[own];
            const vec3s way = glms_vec3_sub(lineup.jets[1 - own].position_m, jet->position_m);
            facing[own] = glms_vec3_dot(vec3_unit(way), vec3_unit(jet->velocity_mps));
            assert_true(arena_margin_m(&arena, jet->position_m) > 500);
        }

        const bool is_head_on = lesser(facing[0], facing[1]) > 0.9F;
        assert_true(is_head_on || greater(fabsf(facing[0]), fabsf(facing[1])) < 0.3F);
        head_on += is_head_on;
    }
    assert_in_range(head_on, 80, 120);
}

/* The sanitizer sees to it that the other pilot's mind is freed. */
TEST(a_pilot_who_fails_ends_the_contest_with_its_reason)
{
    const Dummy quitter = {.ticks_left = 1};
    Tally tally;
    Error error;

    Contest contest = contest_of(chaser(), dummy_pilot(&quitter), START_NEUTRAL);
    assert_false(contest_run(&contest, &tally, &error));
    assert_string_equal(error.text, "gave up with 1 in sight");

    contest.rules.fighters[1].pilot.begin = refuse_to_begin;
    assert_false(contest_run(&contest, &tally, &error));
    assert_string_equal(error.text, "stayed in bed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tally_depends_on_the_seed_and_not_on_the_threads),
        cmocka_unit_test(wins_and_crashes_follow_the_pilot_through_swapped_sides),
        cmocka_unit_test(a_time_out_is_a_draw),
        cmocka_unit_test(a_fight_that_neither_survives_is_a_draw),
        cmocka_unit_test(the_start_is_as_pilot_a_sees_it),
        cmocka_unit_test(neutral_starts_mix_head_on_and_abeam_inside_the_arena),
        cmocka_unit_test(a_pilot_who_fails_ends_the_contest_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
