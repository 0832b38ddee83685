#include "server/files/academy_files.h"
#include "tests/support/edits.h"
#include "tests/support/testing.h"

#define ROOKIE TEST_ASSETS "/bots/skills/rookie.json"

static void assert_refused(const char *key, const char *line, const char *named)
{
    Skill skill;
    Error error;
    assert_false(skill_file_parse(edited(ROOKIE, key, line), &skill, &error));
    assert_contains(error.text, named);
}

TEST(a_wrong_key_is_refused_by_name)
{
    assert_refused("\"pull\"", "\"pull\": 0.8, \"courage\": 1,", "courage");
    assert_refused("\"pull\"", "", "pull");
}

TEST(a_wrong_value_is_refused_with_its_key)
{
    assert_refused("\"pull\"", "\"pull\": 72,", "pull");
    assert_refused("\"reaction_s\"", "\"reaction_s\": -1,", "reaction_s");
    assert_refused("\"reaction_s\"", "\"reaction_s\": \"quick\",", "reaction_s");
    assert_refused("\"decisions_per_s\"", "\"decisions_per_s\": 0,", "decisions_per_s");
}

TEST(an_edited_value_is_read)
{
    Skill skill;
    Error error;
    assert_true(skill_file_parse(edited(ROOKIE, "\"pull\"", "\"pull\": 0.5,"), &skill, &error));
    assert_true(skill.pull == 0.5F);
}

TEST(a_missing_skill_file_is_named)
{
    Academy academy;
    Error error;
    assert_false(academy_load_from(TEST_FOLDER, &academy, &error));
    assert_contains(error.text, "bots/skills/rookie.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_key_is_refused_by_name),
        cmocka_unit_test(a_wrong_value_is_refused_with_its_key),
        cmocka_unit_test(an_edited_value_is_read),
        cmocka_unit_test(a_missing_skill_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
