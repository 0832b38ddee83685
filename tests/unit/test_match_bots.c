/* A quick sample of what `./run bench --only modes minds` measures over more seeds. */
#include <stdlib.h>

#include "server/lab/census.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

enum {
    LONGEST_TICKS = 20 * 60 * TICKS_PER_S,
};

static void play_out(Census *census, MatchSettings settings)
{
    Match *match = match_of(settings);
    assert_true(census_play(census, match, LONGEST_TICKS, test_catalog()));
    free(match);
}

TEST(bots_finish_every_mode_on_every_map_and_seldom_crash)
{
    for (int map = 0; map < test_catalog()->map_count; map++) {
        int crashes = 0;
        int deaths = 0;
        for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
            MatchSettings settings = settings_for(mode, 8, 8);
            settings.maps.ids[0] = test_catalog()->maps[map].id;
            settings.score_limit = mode == MODE_TEAMS ? 15 : 3;
            Census census = {0};
            play_out(&census, settings);

            assert_true(census_kills(&census) > 0);
            assert_int_equal(census.captures > 0, mode == MODE_CTF);
            crashes += census_crashes(&census);
            deaths += census_deaths(&census);
        }
        ASSERT_BETWEEN((float)crashes / (float)deaths, 0, 0.15F);
    }
}

TEST(in_a_default_ffa_the_first_shot_comes_soon_and_guns_make_most_kills)
{
    Census census = {0};
    play_out(&census, MATCH_SETTINGS_DEFAULT);

    const float kills = (float)census_kills(&census);
    ASSERT_BETWEEN((float)census_first_shot_s(&census), 0, 15);
    ASSERT_BETWEEN((float)census.kills[DEATH_GUNS] / kills, 0.5F, 0.85F);
    ASSERT_BETWEEN((float)census.kills[DEATH_MISSILE] / kills, 0.1F, 0.5F);
}

TEST(with_guns_only_no_missile_kills)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.weapons = WEAPONS_GUNS;
    settings.score_limit = 8;
    Census census = {0};
    play_out(&census, settings);

    assert_true(census.kills[DEATH_GUNS] > 20);
    assert_int_equal(census.deaths[DEATH_MISSILE], 0);
}

TEST(a_match_has_bots_of_the_skill_asked_for_and_keeps_them_for_the_next)
{
    MatchSettings settings = settings_for(MODE_FFA, 4, 4);
    settings.skill = SKILL_VETERAN;
    Match *match = match_of(settings);
    const SeatId seat = join_somebody(match);
    seats_leave(match, seat, test_catalog());
    match_restart(match, test_catalog());

    ASSERT_NEAR(match->seats[seat].standing.level, SKILL_VETERAN, 0);
    assert_memory_equal(&match->seats[seat].bot.skill.pull,
                        &test_academy()->skills[SKILL_VETERAN].pull, sizeof(float));
    free(match);
}

TEST(the_mixed_field_is_mostly_rookies_and_regulars_and_even_between_the_sides)
{
    Match *match = match_of(settings_for(MODE_TEAMS, 12, 12));
    int counts[SIDES][SKILL_LEVELS] = {0};
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        counts[team_side(standing->team)][level_nearest_skill(standing->level)]++;
    }
    assert_memory_equal(counts[0], counts[1], sizeof counts[0]);
    assert_int_equal(counts[0][SKILL_ROOKIE] + counts[0][SKILL_REGULAR], 5);
    free(match);
}

TEST(a_view_says_what_the_mode_is_and_who_is_a_person)
{
    Match *match = match_of(settings_for(MODE_TEAMS, 4, 4));
    const SeatId person = join_side(match, TEAM_BLUE);
    const SeatId teammate = (SeatId)((person + SIDES) % 4);
    match_run(match, 1);

    View view;
    match_view(match, teammate, test_catalog(), &view);
    assert_int_equal(view.mode, MODE_TEAMS);
    assert_true(view_contact(&view, person)->is_person);
    match_view(match, person, test_catalog(), &view);
    assert_false(view_contact(&view, teammate)->is_person);
    free(match);
}

static bool is_a_novice_among(SkillId skill, uint16_t kills)
{
    MatchSettings settings = settings_for(MODE_TEAMS, 4, 4);
    settings.skill = skill;
    Match *match = match_of(settings);
    const SeatId person = join_side(match, TEAM_BLUE);
    match_run(match, 1);
    match->seats[person].standing.kills = kills;

    View view;
    match_view(match, (SeatId)((person + SIDES) % 4), test_catalog(), &view);
    free(match);
    return view_contact(&view, person)->is_novice;
}

TEST(among_mixed_bots_a_person_is_a_novice_until_a_first_kill)
{
    assert_true(is_a_novice_among(SKILL_MIXED, 0));
    assert_false(is_a_novice_among(SKILL_MIXED, 1));
    assert_false(is_a_novice_among(SKILL_ROOKIE, 0));
}

TEST(in_a_ffa_scores_follow_skill_and_no_bot_is_dull_or_inhuman)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.maps.ids[0] = (Name){"islands"};
    settings.score_limit = 25;
    Match *match = match_of(settings);
    for (SeatId seat = 0; seat < settings.slots; seat++) {
        seats_train_bot(match, seat, (SkillId)(seat % SKILL_LEVELS));
    }
    Conduct conduct = {0};
    Census census = {.conduct = &conduct};
    assert_true(census_play(&census, match, LONGEST_TICKS, test_catalog()));

    /* One match is too few to part neighbouring skills. */
    int kills[SKILL_LEVELS] = {0};
    for (SeatId seat = 0; seat < settings.slots; seat++) {
        kills[seat % SKILL_LEVELS] += match->seats[seat].standing.kills;
    }
    assert_true(kills[SKILL_ROOKIE] < kills[SKILL_VETERAN]);
    assert_true(kills[SKILL_REGULAR] < kills[SKILL_ACE]);

    ASSERT_BETWEEN(conduct.longest_straight_s, 1, 20);
    ASSERT_BETWEEN(conduct.longest_circling_s, 1, 90);
    ASSERT_BETWEEN((float)conduct_quickest_shot_s(&conduct, SKILL_ROOKIE), 0.5F, 3);
    ASSERT_BETWEEN((float)conduct_quickest_shot_s(&conduct, SKILL_ACE), 0, 0.5F);
    free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_every_mode_on_every_map_and_seldom_crash),
        cmocka_unit_test(in_a_default_ffa_the_first_shot_comes_soon_and_guns_make_most_kills),
        cmocka_unit_test(with_guns_only_no_missile_kills),
        cmocka_unit_test(a_match_has_bots_of_the_skill_asked_for_and_keeps_them_for_the_next),
        cmocka_unit_test(the_mixed_field_is_mostly_rookies_and_regulars_and_even_between_the_sides),
        cmocka_unit_test(a_view_says_what_the_mode_is_and_who_is_a_person),
        cmocka_unit_test(among_mixed_bots_a_person_is_a_novice_until_a_first_kill),
        cmocka_unit_test(in_a_ffa_scores_follow_skill_and_no_bot_is_dull_or_inhuman),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
