/* What a study makes of a diary, and where a bot heeds the result. */
#include "common/world/rng.h"
#include "server/learn/study.h"
#include "tests/support/flying.h"

enum {
    RUNS = 6000,
    RUN_LENGTH = 6,
    SECTOR = 5,
};

/* The faster jet wins, unless it flies a zoom climb. The other features are noise. */
static Diary diary_of_races(void)
{
    Diary diary = {0};
    Rng rng = {1};
    for (int run = 0; run < RUNS; run++) {
        const float speed = rng_between(&rng, -1, 1);
        const bool climbs = rng_below(&rng, 8) == 0;
        Glimpse glimpses[RUN_LENGTH] = {0};
        for (Glimpse *glimpse = glimpses; glimpse < glimpses + RUN_LENGTH; glimpse++) {
            glimpse->position.features[SIGN_SPEED] = speed;
            glimpse->position.features[SIGN_CLIMB] = rng_between(&rng, -1, 1);
            glimpse->manoeuvre = MANOEUVRE_COUNT;
        }
        glimpses[0].sector = SECTOR;
        glimpses[0].manoeuvre = climbs ? MANOEUVRE_ZOOM_CLIMB : MANOEUVRE_LEAD_PURSUIT;
        glimpses[RUN_LENGTH - 1].sequence = speed > 0 && !climbs ? SEQUENCE_WON : SEQUENCE_LOST;
        assert_true(diary_add(&diary, glimpses, RUN_LENGTH));
    }
    return diary;
}

static float worth_of_speed(const Experience *experience)
{
    Activity activity;
    const Position fast = {{[SIGN_SPEED] = 0.8F}};
    const Position slow = {{[SIGN_SPEED] = -0.8F}};
    return appraise(&experience->appraisal, &fast, &activity) -
           appraise(&experience->appraisal, &slow, &activity);
}

static Experience studied(const Diary *diary)
{
    Experience experience = {0};
    float error = 0;
    assert_true(study(&experience, diary, 1, &error));
    return experience;
}

TEST(a_study_finds_what_wins_and_what_fails_but_nothing_in_shuffled_outcomes)
{
    Diary diary = diary_of_races();
    const Experience experience = studied(&diary);
    const Fortune *log = experience.log[SECTOR];
    ASSERT_BETWEEN(worth_of_speed(&experience), 1, 2);
    assert_true(fortune_promise(log[MANOEUVRE_ZOOM_CLIMB]) <
                fortune_promise(log[MANOEUVRE_LEAD_PURSUIT]));

    diary_shuffle_outcomes(&diary, 1);
    const Experience control = studied(&diary);
    ASSERT_NEAR(worth_of_speed(&control), 0, 0.2F);
    diary_free(&diary);
}

TEST(what_is_studied_again_is_not_logged_again)
{
    Diary diary = diary_of_races();
    diary_turn_page(&diary, diary.count / 2);
    assert_int_equal(diary.count, RUNS / 2 * RUN_LENGTH);

    const Experience experience = studied(&diary);
    const Fortune fortune = experience.log[SECTOR][MANOEUVRE_LEAD_PURSUIT];
    assert_int_equal(fortune.successes + fortune.failures, 0);
    assert_true(worth_of_speed(&experience) > 0.5F);
    diary_free(&diary);
}

TEST(experience_counts_against_a_foe_who_is_coming_in_unless_he_has_won_the_exchange)
{
    const Experience experience = {.trust = 20};
    Situation situation = {.foe.flight = flight_level(vec3_of(1200, 0, 0), GLM_PIf, 230)};
    ASSERT_NEAR(experience_weight(&experience, &situation), 20, 0);

    situation.is_outgunned = true;
    ASSERT_NEAR(experience_weight(&experience, &situation), 0, 0);

    situation = (Situation){.foe.flight = flight_level(vec3_of(300, 0, 0), GLM_PIf, 230)};
    ASSERT_NEAR(experience_weight(&experience, &situation), 0, 0);

    situation = (Situation){.foe.flight = flight_level(vec3_of(1200, 0, 0), 0, 230)};
    ASSERT_NEAR(experience_weight(&experience, &situation), 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_study_finds_what_wins_and_what_fails_but_nothing_in_shuffled_outcomes),
        cmocka_unit_test(what_is_studied_again_is_not_logged_again),
        cmocka_unit_test(
            experience_counts_against_a_foe_who_is_coming_in_unless_he_has_won_the_exchange),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
