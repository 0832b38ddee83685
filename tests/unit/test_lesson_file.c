#include <stdio.h>

#include "server/files/lesson_file.h"
#include "tests/support/edits.h"
#include "tests/support/testing.h"

#define FLYING TEST_ASSETS "/lessons/flying.json"
#define GUNNERY TEST_ASSETS "/lessons/gunnery.json"

/* `rest` replaces what follows the first such key on its line. */
static void assert_refused(const char *path, const char *key, const char *rest, const char *reason)
{
    char quoted[32];
    char line[128];
    snprintf(quoted, sizeof quoted, "\"%s\"", key);
    snprintf(line, sizeof line, "%s: %s", quoted, rest);

    Lesson lesson;
    Error error;
    assert_false(lesson_file_parse(edited(path, quoted, line), (Name){"x"}, test_catalog(), &lesson,
                                   &error));
    assert_contains(error.text, reason);
}

TEST(places_are_given_from_the_start_and_what_is_left_out_is_the_drills)
{
    Lesson lesson;
    Error error;
    assert_true(lesson_load(FLYING, test_catalog(), &lesson, &error));
    assert_string_equal(lesson.id.text, "flying");

    const Drill *drill = &lesson.drills[0];
    const vec3s offset_m = glms_vec3_sub(drill->rings_m[1], drill_start_m(drill));
    assert_true(glms_vec3_eqv(offset_m, vec3_of(2500, -250, 0)));
    assert_float_equal(drill->wanted, 6, 0);
}

TEST(a_fault_names_its_key_and_what_is_allowed)
{
    assert_refused(FLYING, "format", "2,", "format is 2; it must be 1");
    assert_refused(FLYING, "map", "\"moon\",", "it must be canyons, islands or open");
    assert_refused(FLYING, "task", "\"land\",", "drills[0].task is");
    assert_refused(FLYING, "medals", "{\"by\": \"seconds\", \"silver\": 10, \"gold\": 20},",
                   "drills[0].medals.gold is 20; it must be a number from 0 to 10");
    assert_refused(FLYING, "say", "\"Press {boost} now\",", "free of \"{boost}\"");
    assert_refused(FLYING, "say", "\"Reach {speed}\",", "as in {range 600}");
    assert_refused(FLYING, "say", "\"Two\\nlines\",", "one line of 1 to 200 bytes");
}

TEST(keys_that_do_not_go_together_are_refused)
{
    assert_refused(FLYING, "seconds", "60, \"degrees\": 90,",
                   "drills[0].degrees is an unknown key");
    assert_refused(GUNNERY, "task", "\"evade\",", "\"missiles\": true");
    assert_refused(GUNNERY, "task", "\"evade\", \"missiles\": true,",
                   "launcher, as the task is evade");
    assert_refused(GUNNERY, "when", "\"too_fast\", \"say\": \"Brake\"},",
                   "unless the drill has a speed_band_mps");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(places_are_given_from_the_start_and_what_is_left_out_is_the_drills),
        cmocka_unit_test(a_fault_names_its_key_and_what_is_allowed),
        cmocka_unit_test(keys_that_do_not_go_together_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
