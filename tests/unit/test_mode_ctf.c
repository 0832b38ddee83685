#include <stdlib.h>

#include "tests/support/flying.h"
#include "tests/support/matches.h"

enum {
    BLUE,
    RED,
};

/* The seats are numbered as the sides are. */
static Match *one_against_one(void)
{
    Match *match = match_of(settings_for(MODE_CTF, 4, 0));
    assert_int_equal(join_side(match, TEAM_BLUE), BLUE);
    assert_int_equal(join_side(match, TEAM_RED), RED);
    match_run_until(match, PHASE_PLAY);
    return match;
}

static vec3s base_m(const Match *match, int side)
{
    return team_base_m(team_of_side(side), &match->world.arena, &match->world.terrain);
}

static void visit(Match *match, SeatId seat, vec3s point_m)
{
    put_at(match, seat, point_m);
    match_run(match, TICK_S);
    if (match->world.jets[seat].own.status == JET_FLYING) {
        put_at(match, seat, vec3_of(0, 500.0F * (float)(1 + seat), 3000));
    }
}

/* Neither goes anywhere. Returns the time until the red flag is home. */
static float wait_for_the_red_flag_s(Match *match)
{
    int ticks = 0;
    for (; match->world.flags[RED].state != TEAM_FLAG_HOME && ticks < 300 * TICKS_PER_S; ticks++) {
        put_at(match, BLUE, vec3_of(0, 500, 3000));
        visit(match, RED, vec3_of(0, -500, 3000));
    }
    return (float)ticks * TICK_S;
}

TEST(their_flag_is_taken_by_flying_through_it_and_scores_at_ones_own_base)
{
    Match *match = one_against_one();
    for (int captures = 1; captures <= 3; captures++) {
        visit(match, BLUE, base_m(match, RED));
        assert_announced(match, ANNOUNCE_FLAG_TAKEN, TEAM_RED, BLUE);
        visit(match, BLUE, base_m(match, BLUE));
        assert_announced(match, ANNOUNCE_FLAG_CAPTURED, TEAM_RED, BLUE);
        assert_int_equal(match->seats[BLUE].standing.captures, captures);
        assert_int_equal(match->world.flags[RED].state, TEAM_FLAG_HOME);
    }
    assert_int_equal(match->status.winning_team, TEAM_BLUE);
    free(match);
}

TEST(a_graze_between_two_ticks_takes_the_flag_and_a_near_miss_does_not)
{
    Match *match = one_against_one();
    const float half_a_tick_m = 230 * TICK_S / 2;
    const vec3s before_m = glms_vec3_add(base_m(match, RED), vec3_of(-half_a_tick_m, 0, 0));

    visit(match, BLUE, vec3_along(before_m, vec3_of(0, 1, 0), TEAM_FLAG_REACH_M + 0.01F));
    assert_int_equal(match->world.flags[RED].state, TEAM_FLAG_HOME);
    visit(match, BLUE, vec3_along(before_m, vec3_of(0, 1, 0), TEAM_FLAG_REACH_M - 0.01F));
    assert_int_equal(match->world.flags[RED].carrier, BLUE);
    free(match);
}

TEST(of_two_carriers_the_first_home_scores)
{
    Match *match = one_against_one();
    visit(match, BLUE, base_m(match, RED));
    visit(match, RED, base_m(match, BLUE));
    visit(match, RED, base_m(match, RED));
    assert_announced(match, ANNOUNCE_FLAG_CAPTURED, TEAM_BLUE, RED);
    assert_int_equal(match->world.flags[RED].carrier, BLUE);
    free(match);
}

TEST(a_carrier_who_hides_loses_the_flag)
{
    Match *match = one_against_one();
    visit(match, BLUE, base_m(match, RED));
    ASSERT_BETWEEN(wait_for_the_red_flag_s(match), 60, 120);
    assert_announced(match, ANNOUNCE_FLAG_RETURNED, TEAM_RED, NO_SEAT);
    free(match);
}

TEST(a_dropped_flag_hangs_within_reach_and_then_returns)
{
    Match *match = one_against_one();
    visit(match, BLUE, base_m(match, RED));
    visit(match, BLUE, vec3_of(0, 9000, -50));
    assert_announced(match, ANNOUNCE_FLAG_DROPPED, TEAM_RED, BLUE);

    const vec3s hangs_m = match->world.flags[RED].position_m;
    ASSERT_BETWEEN(hangs_m.z, 2 * TEAM_FLAG_REACH_M, 1000);
    ASSERT_BETWEEN(arena_margin_m(&match->world.arena, hangs_m), 500, 1000);
    ASSERT_NEAR(wait_for_the_red_flag_s(match), 20, 0.1F);
    free(match);
}

TEST(a_dropped_flag_is_returned_by_its_side_and_taken_by_the_other)
{
    for (int finder = 0; finder < SIDES; finder++) {
        Match *match = one_against_one();
        visit(match, BLUE, base_m(match, RED));
        ditch(match, BLUE);
        match_run(match, RESPAWN_S + 0.5F);

        visit(match, (SeatId)finder, match->world.flags[RED].position_m);
        assert_announced(match, finder == RED ? ANNOUNCE_FLAG_RETURNED : ANNOUNCE_FLAG_TAKEN,
                         TEAM_RED, (SeatId)finder);
        assert_true(finder == RED || match->world.jets[BLUE].own.shield_s <= 0);
        free(match);
    }
}

TEST(a_carrier_who_leaves_drops_the_flag_and_everybody_is_told)
{
    Match *match = one_against_one();
    visit(match, BLUE, base_m(match, RED));
    seats_leave(match, BLUE, test_catalog());
    assert_int_equal(match->world.flags[RED].state, TEAM_FLAG_DROPPED);
    match_run(match, TICK_S);
    assert_announced(match, ANNOUNCE_FLAG_DROPPED, TEAM_RED, BLUE);
    free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(their_flag_is_taken_by_flying_through_it_and_scores_at_ones_own_base),
        cmocka_unit_test(a_graze_between_two_ticks_takes_the_flag_and_a_near_miss_does_not),
        cmocka_unit_test(of_two_carriers_the_first_home_scores),
        cmocka_unit_test(a_carrier_who_hides_loses_the_flag),
        cmocka_unit_test(a_dropped_flag_hangs_within_reach_and_then_returns),
        cmocka_unit_test(a_dropped_flag_is_returned_by_its_side_and_taken_by_the_other),
        cmocka_unit_test(a_carrier_who_leaves_drops_the_flag_and_everybody_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
