/* Stand-ins fly the lessons that the game ships with, in virtual time. */
#include <stdlib.h>

#include "common/assets/syllabus.h"
#include "server/files/lesson_file.h"
#include "server/lab/exam.h"
#include "tests/support/testing.h"

enum {
    SEEDS = 3,
    SEEDS_FOR_GOLD = 12,
    SHIPPED_LESSONS = 6,
};

typedef struct School {
    Lesson lessons[SHIPPED_LESSONS];
    Exam *exams[SHIPPED_LESSONS];
    Syllabus syllabus;
} School;

static int open_school(void **state)
{
    School *school = calloc(1, sizeof *school);
    Error error;
    setenv("FURBALL_ASSETS", TEST_ASSETS, 1);
    assert_true(syllabus_load(&school->syllabus, &error));
    assert_int_equal(school->syllabus.count, SHIPPED_LESSONS);

    for (int i = 0; i < SHIPPED_LESSONS; i++) {
        if (!lesson_load(school->syllabus.covers[i].id.text, test_catalog(), &school->lessons[i],
                         &error)) {
            fail_msg("%s", error.text);
        }
        school->exams[i] = exam_create(&school->lessons[i], test_academy(), test_catalog());
    }
    *state = school;
    return 0;
}

static int close_school(void **state)
{
    School *school = *state;
    for (int i = 0; i < SHIPPED_LESSONS; i++) {
        free(school->exams[i]);
    }
    free(school);
    return 0;
}

static Medal medal_of(const School *school, int lesson, Candidate candidate, uint64_t seed)
{
    return exam_fly(school->exams[lesson], candidate, seed).report.medal;
}

static void doing_what_it_says_passes_each_lesson_and_can_win_gold(void **state)
{
    const School *school = *state;
    for (int i = 0; i < SHIPPED_LESSONS; i++) {
        bool has_gold = false;
        for (uint64_t seed = 1; seed <= (has_gold ? SEEDS : SEEDS_FOR_GOLD); seed++) {
            const Medal medal = medal_of(school, i, CANDIDATE_APT, seed);
            if (medal == MEDAL_NONE) {
                fail_msg("%s is failed with seed %d", school->lessons[i].id.text, (int)seed);
            }
            has_gold = has_gold || medal == MEDAL_GOLD;
        }
        if (!has_gold) {
            fail_msg("%s never gives gold", school->lessons[i].id.text);
        }
    }
}

static void a_beginners_flaws_still_earn_a_medal_within_two_flights(void **state)
{
    const School *school = *state;
    for (int i = 0; i < SHIPPED_LESSONS; i++) {
        if (medal_of(school, i, CANDIDATE_CLUMSY, 1) == MEDAL_NONE &&
            medal_of(school, i, CANDIDATE_CLUMSY, 2) == MEDAL_NONE) {
            fail_msg("%s is too hard", school->lessons[i].id.text);
        }
    }
}

/* Each drill is flown by itself, as a lesson ends at the first that is failed. Each of its tries
 * has its own luck. */
static void doing_nothing_fails_every_try_at_every_drill(void **state)
{
    School *school = *state;
    for (int i = 0; i < SHIPPED_LESSONS; i++) {
        Lesson *lesson = &school->lessons[i];
        const Lesson whole = *lesson;
        for (int drill = 0; drill < whole.drill_count; drill++) {
            lesson->drills[0] = whole.drills[drill];
            lesson->drill_count = 1;
            const ExamResult result = exam_fly(school->exams[i], CANDIDATE_IDLE, 1);
            if (result.report.medal != MEDAL_NONE) {
                fail_msg("'%s' passes by itself", whole.drills[drill].title.text);
            }
            assert_int_equal(result.tries_lost[0], DRILL_TRIES);
        }
        *lesson = whole;
    }
}

static void without_the_feedback_the_same_stand_in_is_shot_down_or_turns_slower(void **state)
{
    School *school = *state;
    const char *const ids[] = {"turning", "defence", "missiles"};
    for (size_t i = 0; i < sizeof ids / sizeof ids[0]; i++) {
        const int index = syllabus_find(&school->syllabus, ids[i]);
        Lesson *lesson = &school->lessons[index];
        const Lesson whole = *lesson;
        const Medal taught = medal_of(school, index, CANDIDATE_APT, 1);

        for (int drill = 0; drill < lesson->drill_count; drill++) {
            lesson->drills[drill].remark_count = 0;
        }
        assert_true(medal_of(school, index, CANDIDATE_APT, 1) < taught);
        *lesson = whole;
    }
}

static void a_flight_depends_on_its_seed_alone(void **state)
{
    const School *school = *state;
    Exam *exam = school->exams[syllabus_find(&school->syllabus, "missiles")];
    const float first_s = exam_fly(exam, CANDIDATE_CLUMSY, 5).seconds;
    assert_true(exam_fly(exam, CANDIDATE_CLUMSY, 6).seconds != first_s);
    assert_true(exam_fly(exam, CANDIDATE_CLUMSY, 5).seconds == first_s);
}

TEST(a_lost_try_costs_a_grade_and_the_lesson_has_the_mean_of_its_drills)
{
    const Par par = {YARDSTICK_SECONDS, .silver = 30, .gold = 20};
    assert_int_equal(medal_for(par, 20, 0), MEDAL_GOLD);
    assert_int_equal(medal_for(par, 20.1F, 0), MEDAL_SILVER);
    assert_int_equal(medal_for(par, 20, 1), MEDAL_SILVER);
    assert_int_equal(medal_for(par, 31, 2), MEDAL_BRONZE);

    const DrillMark marks[] = {{.medal = MEDAL_GOLD},
                               {.medal = MEDAL_SILVER},
                               {.medal = MEDAL_GOLD},
                               {.medal = MEDAL_NONE}};
    assert_int_equal(medal_of_drills(marks, 2), MEDAL_SILVER);
    assert_int_equal(medal_of_drills(marks, 3), MEDAL_GOLD);
    assert_int_equal(medal_of_drills(marks, 4), MEDAL_NONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doing_what_it_says_passes_each_lesson_and_can_win_gold),
        cmocka_unit_test(a_beginners_flaws_still_earn_a_medal_within_two_flights),
        cmocka_unit_test(doing_nothing_fails_every_try_at_every_drill),
        cmocka_unit_test(without_the_feedback_the_same_stand_in_is_shot_down_or_turns_slower),
        cmocka_unit_test(a_flight_depends_on_its_seed_alone),
        cmocka_unit_test(a_lost_try_costs_a_grade_and_the_lesson_has_the_mean_of_its_drills),
    };
    return cmocka_run_group_tests(tests, open_school, close_school);
}
