/* Which level an adaptive bot takes, and when. `./run bench --only adaptive` has the fairness. */
#include <stdlib.h>

#include "server/match/adaptation.h"
#include "server/match/moments.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

#define HEIGHT_M 2000.0F

static Level level_in(const Match *match, SeatId seat)
{
    return match->seats[seat].standing.level;
}

static void give_career(Match *match, SeatId seat, Level level)
{
    const Career career = {.rating = {rating_of_level(level).value, RATING_DEVIATION_MIN},
                           .kills = 100};
    adaptation_note_career(match, seat, &career);
}

/* NO_SEAT if there is none. */
static SeatId bot_at(const Match *match, Level level)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant == OCCUPANT_BOT &&
            level_in(match, seat) == level) {
            return seat;
        }
    }
    return NO_SEAT;
}

static int count_bots_at(const Match *match, Level level, Team team)
{
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        count += standing->occupant == OCCUPANT_BOT && standing->level == level &&
                 standing->team == team;
    }
    return count;
}

static void begin_the_fighting(Match *match)
{
    match_run_until(match, PHASE_PLAY);
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        match->world.jets[seat].own.shield_s = 0;
    }
}

static void shoot_down(Match *match, SeatId killer, SeatId victim)
{
    wound(match, killer, victim, 0.5F);
    ditch(match, victim);
}

static void put_in_line(Match *match, SeatId behind, SeatId ahead)
{
    put_at(match, behind, vec3_of(0, 0, HEIGHT_M));
    put_at(match, ahead, vec3_of(1500, 0, HEIGHT_M));
}

static void assert_flies_at(const Match *match, SeatId bot, Level level)
{
    const Skill skill = academy_skill_at(test_academy(), level);
    assert_memory_equal(&match->seats[bot].bot.skill, &skill, sizeof skill);
}

TEST(with_no_person_a_match_is_the_same_as_under_mixed)
{
    MatchSettings settings = settings_for(MODE_TEAMS, 12, 12);
    Match *adaptive = match_of(settings);
    settings.skill = SKILL_MIXED;
    Match *mixed = match_of(settings);
    match_run(adaptive, 30);
    match_run(mixed, 30);

    int deaths = 0;
    for (SeatId seat = 0; seat < settings.slots; seat++) {
        assert_true(glms_vec3_eqv(adaptive->world.jets[seat].own.flight.position_m,
                                  mixed->world.jets[seat].own.flight.position_m));
        assert_true(level_in(adaptive, seat) == level_in(mixed, seat));
        deaths += mixed->seats[seat].standing.deaths;
    }
    assert_true(adaptive->status.skill == SKILL_ADAPTIVE && deaths > 0);
    free(adaptive);
    free(mixed);
}

TEST(a_new_pilot_meets_the_lowest_level_and_the_bots_are_mixed_again_afterwards)
{
    Match *match = match_of(settings_for(MODE_FFA, 4, 4));
    const SeatId person = join_somebody(match);
    match_run(match, TICK_S);
    const SeatId bot = bot_at(match, LEVEL_LOWEST);
    assert_int_equal(count_bots_at(match, LEVEL_LOWEST, TEAM_NONE), 3);
    assert_flies_at(match, bot, LEVEL_LOWEST);
    ASSERT_NEAR(match->seats[bot].rating, 650, 0);

    seats_leave(match, person, test_catalog());
    for (SeatId seat = 0; seat < 4; seat++) {
        assert_flies_at(match, seat, (Level)seats_mixed_skill(seat));
    }
    free(match);
}

TEST(a_bot_that_is_shot_down_comes_back_better_and_a_winner_eases_off)
{
    Match *match = match_of(settings_for(MODE_FFA, 2, 2));
    const SeatId person = join_somebody(match);
    const SeatId bot = (SeatId)(1 - person);
    begin_the_fighting(match);

    shoot_down(match, person, bot);
    assert_true(level_in(match, bot) == LEVEL_LOWEST); /* for the tick of the kill */
    match_run(match, RESPAWN_S + SHIELD_S + 0.5F);
    const Level raised = level_in(match, bot);
    assert_true(raised > LEVEL_LOWEST);

    shoot_down(match, bot, person);
    match_run(match, TICK_S);
    assert_true(level_in(match, bot) < raised);
    assert_flies_at(match, bot, level_in(match, bot));
    free(match);
}

TEST(a_bot_keeps_its_level_through_a_fight_and_a_rewind_brings_that_level_back)
{
    Match *match = match_of(settings_for(MODE_FFA, 3, 3));
    const SeatId person = join_somebody(match);
    const SeatId victim = (SeatId)((person + 1) % 3);
    const SeatId survivor = (SeatId)((person + 2) % 3);
    begin_the_fighting(match);
    put_in_line(match, person, survivor);
    Moment *moment = calloc(1, sizeof *moment);
    match_moment(match, moment);

    shoot_down(match, person, victim);
    match_run(match, 1);
    assert_true(level_in(match, victim) > LEVEL_LOWEST);
    assert_true(level_in(match, survivor) == LEVEL_LOWEST);
    assert_flies_at(match, survivor, LEVEL_LOWEST);

    match_return_to(match, moment, test_catalog());
    match_run(match, 1);
    assert_flies_at(match, victim, LEVEL_LOWEST);
    assert_true(level_in(match, person) == LEVEL_LOWEST);
    free(moment);
    free(match);
}

TEST(a_bot_that_fights_on_with_another_keeps_its_level_when_its_person_falls)
{
    Match *match = match_of(settings_for(MODE_FFA, 6, 6));
    const SeatId person = join_somebody(match);
    give_career(match, person, SKILL_VETERAN);
    begin_the_fighting(match);
    const SeatId killer = (SeatId)((person + 1) % 6);
    put_in_line(match, killer, (SeatId)((person + 2) % 6));

    shoot_down(match, killer, person);
    match_run(match, 1);
    assert_true(level_in(match, person) < SKILL_VETERAN);
    assert_flies_at(match, killer, SKILL_VETERAN);
    free(match);
}

TEST(a_beginner_and_an_expert_share_the_bots_and_an_ace_goes_easy_on_the_beginner)
{
    Match *match = match_of(settings_for(MODE_FFA, 6, 6));
    const SeatId beginner = join_somebody(match);
    const SeatId expert = join_somebody(match);
    give_career(match, expert, SKILL_ACE);
    begin_the_fighting(match);
    assert_int_equal(count_bots_at(match, LEVEL_LOWEST, TEAM_NONE), 2);
    assert_int_equal(count_bots_at(match, SKILL_ACE, TEAM_NONE), 2);

    const SeatId ace = bot_at(match, SKILL_ACE);
    assert_true(adaptation_is_mismatch(match, ace, beginner));
    assert_false(adaptation_is_mismatch(match, ace, expert));
    assert_true(adaptation_level_against(match, bot_at(match, LEVEL_LOWEST), expert) == SKILL_ACE);

    for (SeatId seat = 0; seat < 6; seat++) {
        if (seat != ace && seat != beginner) {
            ditch(match, seat);
        }
    }
    put_in_line(match, ace, beginner);
    match_run(match, 1);
    assert_int_equal(bot_opponent(&match->seats[ace].bot), beginner);
    assert_flies_at(match, ace, LEVEL_LOWEST);
    assert_true(level_in(match, ace) == SKILL_ACE);
    free(match);
}

TEST(bots_follow_the_people_of_the_other_side_or_else_of_their_own)
{
    Match *match = match_of(settings_for(MODE_TEAMS, 6, 6));
    give_career(match, join_side(match, TEAM_BLUE), SKILL_ACE);
    match_run(match, TICK_S);
    assert_int_equal(count_bots_at(match, SKILL_ACE, TEAM_RED), 3);
    assert_int_equal(count_bots_at(match, SKILL_ACE, TEAM_BLUE), 2);

    join_side(match, TEAM_RED);
    match_run(match, TICK_S);
    assert_int_equal(count_bots_at(match, SKILL_ACE, TEAM_RED), 2);
    assert_int_equal(count_bots_at(match, LEVEL_LOWEST, TEAM_BLUE), 2);
    free(match);
}

TEST(whoever_takes_over_a_recorded_seat_meets_the_bots_of_the_recording)
{
    const MatchSettings settings = settings_for(MODE_FFA, 3, 3);
    Match *played = match_of(settings);
    const SeatId seat = join_somebody(played);
    give_career(played, seat, 1.5F);
    begin_the_fighting(played);
    Moment *moment = calloc(1, sizeof *moment);
    match_moment(played, moment);

    Match *resumed = calloc(1, sizeof *resumed);
    match_start_from(resumed, moment, &settings, test_academy(), test_catalog());
    seats_take_over(resumed, seat, &(Name){"Again"});
    adaptation_note_career(resumed, seat, &(Career){.rating = RATING_AT_FIRST});
    ditch(resumed, (SeatId)((seat + 1) % 3));
    match_run(resumed, 1);
    assert_int_equal(count_bots_at(resumed, 1.5F, TEAM_NONE), 2);
    free(resumed);
    free(moment);
    free(played);
}

static bool is_a_novice(const Match *match, SeatId person)
{
    View view;
    match_view(match, NO_SEAT, test_catalog(), &view);
    return view_contact(&view, person)->is_novice;
}

TEST(only_somebody_who_has_never_scored_is_a_novice)
{
    Match *match = match_of(settings_for(MODE_FFA, 3, 3));
    const SeatId newcomer = join_somebody(match);
    const SeatId known = join_somebody(match);
    give_career(match, known, SKILL_ROOKIE);
    begin_the_fighting(match);
    assert_true(is_a_novice(match, newcomer) && !is_a_novice(match, known));

    shoot_down(match, newcomer, (SeatId)(3 - newcomer - known));
    match_restart(match, test_catalog());
    match_run(match, TICK_S);
    assert_false(is_a_novice(match, newcomer));
    free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_person_a_match_is_the_same_as_under_mixed),
        cmocka_unit_test(
            a_new_pilot_meets_the_lowest_level_and_the_bots_are_mixed_again_afterwards),
        cmocka_unit_test(a_bot_that_is_shot_down_comes_back_better_and_a_winner_eases_off),
        cmocka_unit_test(a_bot_keeps_its_level_through_a_fight_and_a_rewind_brings_that_level_back),
        cmocka_unit_test(a_bot_that_fights_on_with_another_keeps_its_level_when_its_person_falls),
        cmocka_unit_test(
            a_beginner_and_an_expert_share_the_bots_and_an_ace_goes_easy_on_the_beginner),
        cmocka_unit_test(bots_follow_the_people_of_the_other_side_or_else_of_their_own),
        cmocka_unit_test(whoever_takes_over_a_recorded_seat_meets_the_bots_of_the_recording),
        cmocka_unit_test(only_somebody_who_has_never_scored_is_a_novice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
