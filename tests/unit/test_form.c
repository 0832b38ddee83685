/* Levels, the skills between the files, and the staircase that finds a person's level. */
#include "common/world/rng.h"
#include "server/bot/academy.h"
#include "server/match/form.h"
#include "tests/support/flying.h"

enum {
    RUNS = 200,
    SETTLING_FIGHTS = 10,
    FIGHTS = 60,
};

/* The odds are seven to one for each step, as in the ratings. */
static Form after_a_fight(Form form, Level truth, Rng *rng)
{
    const float chance = 1 / (1 + powf(7, form.level - truth));
    return form_after_fight(form, form.level, rng_between(rng, 0, 1) < chance);
}

/* The root of the mean square, over the fights that follow the settling. */
static float error_from(Form start, Level truth, int settling_fights)
{
    Rng rng = {1};
    float square_sum = 0;
    for (int run = 0; run < RUNS; run++) {
        Form form = start;
        for (int fight = -settling_fights; fight < FIGHTS; fight++) {
            form = after_a_fight(form, truth, &rng);
            square_sum += fight >= 0 ? (form.level - truth) * (form.level - truth) : 0;
        }
    }
    return sqrtf(square_sum / (RUNS * FIGHTS));
}

static Form form_of_rating(float value, float deviation)
{
    return form_of_career(&(Career){.rating = {value, deviation}, .kills = 1});
}

TEST(a_level_is_spelled_to_a_tenth_from_the_skill_below)
{
    assert_string_equal(level_text(LEVEL_LOWEST).text, "cadet");
    assert_string_equal(level_text(-0.31F).text, "cadet+0.7");
    assert_string_equal(level_text(0.98F).text, "regular");
    assert_string_equal(level_text(2.5F).text, "veteran+0.5");
    assert_string_equal(level_text(9).text, "ace");
}

TEST(a_whole_level_is_the_skill_in_the_file_and_each_figure_improves_between_them)
{
    const Academy *academy = test_academy();
    for (int hundredths = HUNDREDTHS_LOWEST; hundredths < HUNDREDTHS_HIGHEST; hundredths++) {
        const Skill lower = academy_skill_at(academy, level_of_hundredths(hundredths));
        const Skill upper = academy_skill_at(academy, level_of_hundredths(hundredths + 1));
        assert_true(upper.reaction_s < lower.reaction_s && upper.pull > lower.pull);
        assert_true(upper.aim_error_mrad < lower.aim_error_mrad);
        assert_true(upper.blunder_chance <= lower.blunder_chance);
        ASSERT_NEAR(upper.pull, lower.pull, 0.005F);
    }

    for (SkillId id = 0; id < SKILL_LEVELS; id++) {
        const Skill skill = academy_skill_at(academy, (Level)id);
        assert_memory_equal(&skill, &academy->skills[id], sizeof skill);
    }
    const Skill lowest = academy_skill_at(academy, LEVEL_LOWEST);
    assert_memory_equal(&lowest, &academy->lowest_skill, sizeof lowest);
}

TEST(a_career_with_no_kill_starts_lowest_and_a_doubtful_rating_starts_low)
{
    const Form newcomer = form_of_career(&(Career){.rating = RATING_AT_FIRST});
    assert_true(newcomer.level == LEVEL_LOWEST && !newcomer.has_scored);

    const float veterans = rating_of_level(SKILL_VETERAN).value;
    ASSERT_NEAR(form_of_rating(veterans, RATING_DEVIATION_MIN).level, SKILL_VETERAN, 0.01F);
    ASSERT_BETWEEN(form_of_rating(veterans, 200).level, 0.5F, 1.5F);
    ASSERT_NEAR(form_of_rating(RATING_MAX, RATING_DEVIATION_MIN).level, LEVEL_HIGHEST, 0);
    ASSERT_NEAR(form_of_rating(0, RATING_DEVIATION_MIN).level, LEVEL_LOWEST, 0);
}

TEST(ten_fights_find_any_level_and_it_then_stays_near)
{
    for (int tenths = -5; tenths <= 25; tenths += 5) {
        ASSERT_BETWEEN(error_from(form_at_first(), (float)tenths / 10, SETTLING_FIGHTS), 0, 0.4F);
    }
}

TEST(a_settled_form_still_follows_a_pilot_who_changes)
{
    Rng rng = {2};
    Form settled = form_at_first();
    for (int fight = 0; fight < 500; fight++) {
        settled = after_a_fight(settled, SKILL_REGULAR, &rng);
    }
    ASSERT_BETWEEN(error_from(settled, 2.5F, 2 * SETTLING_FIGHTS), 0, 0.4F);
    ASSERT_BETWEEN(error_from(settled, -0.5F, 2 * SETTLING_FIGHTS), 0, 0.4F);
}

TEST(no_streak_leaves_the_scale_and_a_kill_of_a_far_weaker_bot_says_little)
{
    Form winner = form_at_first();
    Form loser = form_at_first();
    for (int fight = 0; fight < 100; fight++) {
        winner = form_after_fight(winner, winner.level, true);
        loser = form_after_fight(loser, loser.level, false);
    }
    assert_true(winner.level == LEVEL_HIGHEST && loser.level == LEVEL_LOWEST);

    const Form veteran = form_settled_at(SKILL_VETERAN);
    const float fair_gain = form_after_fight(veteran, SKILL_VETERAN, true).level - veteran.level;
    const float easy_gain = form_after_fight(veteran, LEVEL_LOWEST, true).level - veteran.level;
    ASSERT_BETWEEN(easy_gain, 0, fair_gain / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_is_spelled_to_a_tenth_from_the_skill_below),
        cmocka_unit_test(
            a_whole_level_is_the_skill_in_the_file_and_each_figure_improves_between_them),
        cmocka_unit_test(a_career_with_no_kill_starts_lowest_and_a_doubtful_rating_starts_low),
        cmocka_unit_test(ten_fights_find_any_level_and_it_then_stays_near),
        cmocka_unit_test(a_settled_form_still_follows_a_pilot_who_changes),
        cmocka_unit_test(no_streak_leaves_the_scale_and_a_kill_of_a_far_weaker_bot_says_little),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
