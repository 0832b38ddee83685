#include <stdlib.h>

#include "tests/support/flying.h"
#include "tests/support/matches.h"

static int count_on(const Match *match, Team team)
{
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        count += match->seats[seat].standing.team == team;
    }
    return count;
}

/* Seats 0 and 1 are blue, and 2 and 3 red. */
static Match *two_against_two(void)
{
    MatchSettings settings = settings_for(MODE_TEAMS, 4, 0);
    settings.friendly_fire = FRIENDLY_FIRE_ON;
    settings.score_limit = 2;
    Match *match = match_of(settings);
    for (int i = 0; i < 4; i++) {
        join_side(match, i < 2 ? TEAM_BLUE : TEAM_RED);
    }
    match_run_until(match, PHASE_PLAY);
    return match;
}

static void shoot_down(Match *match, SeatId killer, SeatId victim)
{
    wound(match, killer, victim, 0.1F);
    ditch(match, victim);
}

TEST(friends_share_a_side_and_the_bots_take_the_other)
{
    Match *match = match_of(settings_for(MODE_TEAMS, 8, 8));
    for (int friends = 1; friends <= 5; friends++) {
        const SeatId seat = join_side(match, TEAM_RED);
        assert_int_equal(match->world.jets[seat].own.team, TEAM_RED);
        assert_int_equal(count_on(match, TEAM_RED), friends <= 4 ? 4 : 5);
    }
    free(match);
}

TEST(people_with_no_wish_are_shared_between_the_sides)
{
    Match *match = match_of(settings_for(MODE_TEAMS, 8, 8));
    const SeatId first = join_somebody(match);
    const SeatId second = join_somebody(match);
    assert_int_not_equal(match->seats[first].standing.team, match->seats[second].standing.team);
    free(match);
}

TEST(a_change_of_sides_waits_for_the_next_spawn_and_a_bot_crosses_back)
{
    Match *match = match_of(settings_for(MODE_TEAMS, 6, 6));
    const SeatId seat = join_side(match, TEAM_BLUE);
    match_run(match, WARM_UP_S + SHIELD_S + 1);
    seats_choose(match, seat, (Choice){.team = TEAM_RED}, test_catalog());
    assert_int_equal(match->seats[seat].standing.team, TEAM_BLUE);

    ditch(match, seat);
    match_run(match, RESPAWN_S);
    assert_int_equal(match->world.jets[seat].own.team, TEAM_RED);
    assert_true(match->world.jets[seat].own.flight.position_m.x > 0);
    assert_int_equal(count_on(match, TEAM_RED), 3);
    free(match);
}

TEST(kills_add_up_for_the_side_and_the_limit_wins)
{
    Match *match = two_against_two();
    wound(match, 1, 2, 0.3F);
    shoot_down(match, 0, 2);
    assert_int_equal(match->seats[0].standing.kills, 1);
    assert_int_equal(match->seats[1].standing.assists, 1);
    assert_int_equal(match->status.phase, PHASE_PLAY);

    shoot_down(match, 1, 3);
    assert_int_equal(match->status.phase, PHASE_RESULTS);
    assert_int_equal(match->status.winning_team, TEAM_BLUE);
    free(match);
}

TEST(killing_a_friend_costs_a_kill_and_gives_the_foes_a_point)
{
    Match *match = two_against_two();
    wound(match, 3, 2, 0.3F);
    shoot_down(match, 0, 2);
    assert_int_equal(match->seats[3].standing.assists, 0);

    shoot_down(match, 0, 1);
    assert_int_equal(match->seats[0].standing.kills, 0);
    assert_int_equal(match->status.side_scores[team_side(TEAM_BLUE)], 1);
    assert_int_equal(match->status.side_scores[team_side(TEAM_RED)], 1);
    free(match);
}

TEST(friends_can_harm_each_other_only_with_friendly_fire_on)
{
    for (FriendlyFire setting = 0; setting < FRIENDLY_FIRE_COUNT; setting++) {
        MatchSettings settings = settings_for(MODE_TEAMS, 4, 0);
        settings.friendly_fire = setting;
        Match *match = match_of(settings);
        join_side(match, TEAM_BLUE);
        join_side(match, TEAM_BLUE);
        match_run(match, WARM_UP_S + SHIELD_S + 1);
        assert_int_equal(world_can_harm(&match->world, 0, 1), setting == FRIENDLY_FIRE_ON);
        free(match);
    }
}

TEST(the_kills_that_win_grow_with_the_pilots_unless_the_host_has_set_them)
{
    const int cases[][3] = {{4, 0, 40}, {12, 0, 40}, {24, 0, 80}, {256, 0, 853}, {256, 30, 30}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        MatchSettings settings = settings_for(MODE_TEAMS, SEATS_MAX, cases[i][0]);
        settings.score_limit = cases[i][1];
        Match *match = match_of(settings);
        assert_int_equal(match->status.score_limit, cases[i][2]);
        free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kills_that_win_grow_with_the_pilots_unless_the_host_has_set_them),
        cmocka_unit_test(friends_share_a_side_and_the_bots_take_the_other),
        cmocka_unit_test(people_with_no_wish_are_shared_between_the_sides),
        cmocka_unit_test(a_change_of_sides_waits_for_the_next_spawn_and_a_bot_crosses_back),
        cmocka_unit_test(kills_add_up_for_the_side_and_the_limit_wins),
        cmocka_unit_test(killing_a_friend_costs_a_kill_and_gives_the_foes_a_point),
        cmocka_unit_test(friends_can_harm_each_other_only_with_friendly_fire_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
