#include <stdlib.h>

#include "server/app/strain.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

static Thrift after(Strain *strain, double seconds, double taken_ms)
{
    Thrift thrift = strain->thrift;
    for (long tick = 0; tick < lround(seconds * TICKS_PER_S); tick++) {
        thrift = strain_follow(strain, taken_ms / 1000);
    }
    return thrift;
}

TEST(lasting_load_cuts_the_thinking_and_ease_brings_it_back)
{
    Strain strain = {0};
    assert_int_equal(after(&strain, 10, 12), THRIFT_NONE);
    assert_int_equal(after(&strain, 0.5, 13), THRIFT_SLIGHT);
    assert_int_equal(after(&strain, 10, 20), THRIFT_UTMOST);
    assert_int_equal(after(&strain, 10, 8), THRIFT_UTMOST);
    assert_int_equal(after(&strain, 3, 5), THRIFT_GREAT);
    assert_int_equal(after(&strain, 20, 5), THRIFT_NONE);
}

TEST(one_slow_job_cuts_nothing)
{
    Strain strain = {0};
    after(&strain, 0.2, 100);
    assert_int_equal(after(&strain, 0.3, 1), THRIFT_NONE);
}

typedef struct Tally {
    int searches;
    int kills;
    int crashes;
} Tally;

static Tally play_with(Thrift thrift)
{
    MatchSettings settings = settings_for(MODE_FFA, 16, 16);
    settings.skill = SKILL_VETERAN;
    settings.score_limit = SCORE_LIMIT_MAX;
    Match *match = calloc(1, sizeof *match);
    match_start(match, &settings, test_academy(), test_catalog());
    match->thrift = thrift;

    Tally tally = {0};
    bool was_searching[SEATS_MAX] = {0};
    for (int tick = 0; tick < 120 * TICKS_PER_S; tick++) {
        Order orders[SEATS_MAX] = {0};
        match_tick(match, orders, test_catalog());
        for (SeatId seat = 0; seat < settings.slots; seat++) {
            const bool is_searching = match->seats[seat].bot.tactics.is_searching;
            tally.searches += is_searching && !was_searching[seat];
            was_searching[seat] = is_searching;
        }
        for (int i = 0; i < match->world.kill_count; i++) {
            tally.kills += match->world.kills[i].killer != NO_SEAT;
            tally.crashes += match->world.kills[i].cause == DEATH_CRASH;
        }
    }
    free(match);
    return tally;
}

TEST(each_step_of_thrift_nearly_halves_the_searches_and_the_bots_still_fight)
{
    Tally before = play_with(THRIFT_NONE);
    for (Thrift thrift = THRIFT_SLIGHT; thrift <= THRIFT_UTMOST; thrift++) {
        const Tally tally = play_with(thrift);
        assert_in_range(tally.searches, 1, before.searches * 2 / 3);
        assert_in_range(tally.kills, 5, 1000);
        assert_in_range(tally.crashes, 0, 2);
        before = tally;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lasting_load_cuts_the_thinking_and_ease_brings_it_back),
        cmocka_unit_test(one_slow_job_cuts_nothing),
        cmocka_unit_test(each_step_of_thrift_nearly_halves_the_searches_and_the_bots_still_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
