#include <stdlib.h>

#include "tests/support/flying.h"
#include "tests/support/matches.h"

static Match *duel_of_people(int count)
{
    Match *match = match_of(settings_for(MODE_DUEL, 6, 0));
    for (SeatId seat = 0; seat < count; seat++) {
        assert_int_equal(join_somebody(match), seat);
    }
    match_run_until(match, PHASE_PLAY);
    return match;
}

static void lose_rounds(Match *match, SeatId loser, int rounds)
{
    for (int round = 0; round < rounds; round++) {
        ditch(match, loser);
        match_run(match, RESPAWN_S);
    }
}

static bool is_flying(const Match *match, SeatId seat)
{
    return match->world.jets[seat].own.status == JET_FLYING;
}

TEST(a_round_is_announced_and_the_next_begins_whole_from_opposite_corners)
{
    Match *match = duel_of_people(2);
    wound(match, 0, 1, 0.5F);
    ditch(match, 0);
    assert_announced(match, ANNOUNCE_ROUND_ENDED, TEAM_NONE, 1);
    assert_false(match->world.weapons_hot);

    match_run(match, RESPAWN_S);
    const vec3s start_m = match->world.jets[0].own.flight.position_m;
    const vec3s other_m = match->world.jets[1].own.flight.position_m;
    assert_true(fabsf(start_m.x) == fabsf(start_m.y));
    assert_true(other_m.x == -start_m.x && other_m.y == -start_m.y);
    assert_true(match->world.weapons_hot && match->world.jets[1].own.health == 1);
    free(match);
}

TEST(a_round_begins_with_no_missiles_whatever_the_choice_of_aircraft)
{
    Match *match = duel_of_people(2);
    seats_choose(match, 1, (Choice){.aircraft = 3}, test_catalog());
    assert_int_equal(match->world.jets[1].own.aircraft, 3);
    assert_int_equal(match->world.jets[0].own.missiles.count, 0);
    assert_int_equal(match->world.jets[1].own.missiles.count, 0);
    free(match);
}

TEST(three_rounds_win_and_the_winner_meets_the_head_of_the_queue)
{
    Match *match = duel_of_people(4);
    assert_true(match->seats[2].standing.eliminated && !is_flying(match, 2));
    assert_int_equal(match->seats[3].standing.queue_place, 2);

    lose_rounds(match, 1, 2);
    lose_rounds(match, 0, 2);
    assert_int_equal(match->status.phase, PHASE_PLAY);
    lose_rounds(match, 0, 1);
    assert_int_equal(match->status.phase, PHASE_RESULTS);
    assert_int_equal(match->status.winner, 1);

    match_run_until(match, PHASE_WARM_UP);
    assert_true(is_flying(match, 1) && is_flying(match, 2));
    assert_int_equal(match->seats[3].standing.queue_place, 1);
    assert_int_equal(match->seats[0].standing.queue_place, 2);
    free(match);
}

TEST(a_double_death_goes_to_neither_and_a_death_between_rounds_is_free)
{
    Match *match = duel_of_people(2);
    put_at(match, 1, vec3_of(0, 0, -50));
    ditch(match, 0);
    assert_announced(match, ANNOUNCE_ROUND_ENDED, TEAM_NONE, NO_SEAT);
    match_run(match, RESPAWN_S);

    ditch(match, 0);
    ditch(match, 1);
    match_run(match, RESPAWN_S);
    assert_int_equal(match->status.side_scores[0], 0);
    assert_int_equal(match->status.side_scores[1], 1);
    assert_int_equal(match->seats[1].standing.deaths, 1);
    free(match);
}

TEST(people_never_wait_behind_bots)
{
    Match *match = match_of(settings_for(MODE_DUEL, 12, 12));
    match_run_until(match, PHASE_PLAY);
    const SeatId first = join_somebody(match);
    assert_true(is_flying(match, first));

    match_run_until(match, PHASE_PLAY);
    lose_rounds(match, first, 3);
    match_run_until(match, PHASE_WARM_UP);
    assert_true(is_flying(match, first));

    match_run_until(match, PHASE_PLAY);
    const SeatId second = join_somebody(match);
    assert_true(is_flying(match, first) && is_flying(match, second));
    assert_int_equal(match->seats[join_somebody(match)].standing.queue_place, 1);
    free(match);
}

TEST(a_duellist_who_leaves_forfeits_whatever_the_score)
{
    Match *match = duel_of_people(3);
    lose_rounds(match, 1, 2);
    seats_leave(match, 0, test_catalog());
    match_run(match, TICK_S);
    assert_int_equal(match->status.phase, PHASE_RESULTS);
    assert_int_equal(match->status.winner, 1);
    free(match);
}

TEST(a_round_ends_though_the_pilots_never_meet)
{
    Match *match = duel_of_people(2);
    int ticks = 0;
    for (; match->announcement_count == 0 && ticks < 300 * TICKS_PER_S; ticks++) {
        put_at(match, 0, vec3_of(0, 500, 3000));
        put_at(match, 1, vec3_of(0, -900, 3000));
        match_run(match, TICK_S);
    }
    assert_in_range(ticks / TICKS_PER_S, 60, 165);
    assert_announced(match, ANNOUNCE_ROUND_ENDED, TEAM_NONE, 0);
    free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_announced_and_the_next_begins_whole_from_opposite_corners),
        cmocka_unit_test(a_round_begins_with_no_missiles_whatever_the_choice_of_aircraft),
        cmocka_unit_test(three_rounds_win_and_the_winner_meets_the_head_of_the_queue),
        cmocka_unit_test(a_double_death_goes_to_neither_and_a_death_between_rounds_is_free),
        cmocka_unit_test(people_never_wait_behind_bots),
        cmocka_unit_test(a_duellist_who_leaves_forfeits_whatever_the_score),
        cmocka_unit_test(a_round_ends_though_the_pilots_never_meet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
