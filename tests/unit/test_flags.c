#include <stdlib.h>

#include "common/assets/match_flags.h"
#include "tests/support/testing.h"

/* The words after the program's name. */
#define WORDS(...) ((char *const[]){"program", __VA_ARGS__, NULL})

typedef struct Parsed {
    bool goes_on;
    int exit_status;
    MatchSettings match;
    bool json;
} Parsed;

static Parsed parse(char *const *words)
{
    Parsed parsed = {0};
    Command command = {.name = "program", .summary = "Tests.", .reads_environment = true};
    match_flags_add(&command, &parsed.match);
    const Flag json = flag_switch("json", &parsed.json, "");
    command_add(&command, &json, 1);

    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    parsed.goes_on = command_parse(&command, count, words, &parsed.exit_status);
    return parsed;
}

static void assert_wrong_usage(char *const *words)
{
    const Parsed parsed = parse(words);
    assert_false(parsed.goes_on);
    assert_int_equal(parsed.exit_status, EXIT_USAGE);
}

static void assert_refused(Flag flag, const char *text, const char *reason)
{
    Error error;
    assert_false(flag_set(&flag, "--flag", text, &error));
    assert_contains(error.text, reason);
}

TEST(a_value_follows_a_blank_or_an_equals_sign)
{
    const Parsed parsed = parse(WORDS("--slots", "4", "--json", "--mode=Elimination"));
    assert_true(parsed.goes_on && parsed.json);
    assert_int_equal(parsed.match.slots, 4);
    assert_int_equal(parsed.match.modes.ids[0], MODE_ELIMINATION);
    assert_int_equal(parsed.match.fill, MATCH_SETTINGS_DEFAULT.fill);
}

TEST(a_flag_wins_over_its_variable_which_wins_over_the_default)
{
    setenv("FURBALL_TIME_LIMIT", "90", 1);
    setenv("FURBALL_SLOTS", "", 1);
    assert_int_equal(parse(WORDS("--time-limit", "60")).match.time_limit_s, 60);
    assert_int_equal(parse(WORDS("--json")).match.time_limit_s, 90);
    assert_int_equal(parse(WORDS("--json")).match.slots, MATCH_SETTINGS_DEFAULT.slots);

    setenv("FURBALL_TIME_LIMIT", "soon", 1);
    assert_wrong_usage(WORDS("--json"));
    unsetenv("FURBALL_TIME_LIMIT");
}

TEST(an_unknown_word_or_a_missing_value_is_wrong_usage)
{
    assert_wrong_usage(WORDS("--slot", "4"));
    assert_wrong_usage(WORDS("stray"));
    assert_wrong_usage(WORDS("--slots"));
    assert_wrong_usage(WORDS("--slots", "--json"));
}

TEST(asking_for_the_version_succeeds_whatever_else_is_said)
{
    const Parsed parsed = parse(WORDS("--nonsense", "--version"));
    assert_false(parsed.goes_on);
    assert_int_equal(parsed.exit_status, EXIT_SUCCESS);
}

TEST(a_refused_value_is_told_what_is_allowed_and_changes_nothing)
{
    int whole = 5;
    const Flag slots = flag_int("slots", &whole, 2, 256, "");
    assert_refused(slots, "257", "--flag is '257'; it must be a whole number from 2 to 256");
    assert_refused(slots, "1", "from 2 to 256");
    assert_refused(slots, "4.5", "a whole number");
    assert_refused(slots, "4294967300", "a whole number");
    assert_refused(slots, "", "has no value");
    assert_refused(flag_choice("mode", &whole, MODE_NAMES, MODE_COUNT, ""), "tag", "elimination");
    assert_int_equal(whole, 5);

    double seconds = 0;
    assert_refused(flag_seconds(&seconds, ""), "nan", "a number from");
    assert_refused(flag_seconds(&seconds, ""), "1,5", "a number from");

    uint64_t seed = 0;
    assert_refused(flag_seed("seed", &seed, ""), "-1", "from 0 to 18446744073709551615");
    assert_refused(flag_seed("seed", &seed, ""), "18446744073709551616", "from 0 to");

    Name name;
    assert_refused(flag_name("name", &name, ""), "two\nlines", NAME_RULE);
}

TEST(a_rotation_is_read_in_any_case_and_with_blanks_after_its_commas)
{
    Parsed parsed = parse(WORDS("--mode", "CTF, duel", "--map", " Islands ,open"));
    Error error;
    assert_true(parsed.goes_on && match_flags_check(&parsed.match, test_catalog(), &error));
    assert_int_equal(parsed.match.modes.count, 2);
    assert_int_equal(parsed.match.modes.ids[1], MODE_DUEL);
    assert_int_equal(parsed.match.maps.count, 2);
    assert_string_equal(parsed.match.maps.ids[0].text, "islands");
}

TEST(a_rotation_with_a_gap_an_unknown_name_or_too_many_is_refused)
{
    assert_wrong_usage(WORDS("--mode", "ffa,,ctf"));
    assert_wrong_usage(WORDS("--mode", "ffa,tag"));
    assert_wrong_usage(WORDS("--map", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q"));
    assert_wrong_usage(WORDS("--map", "a-name-that-is-longer-than-any-name-may-be-by-far"));

    Parsed parsed = parse(WORDS("--map", "open,moon"));
    Error error;
    assert_false(match_flags_check(&parsed.match, test_catalog(), &error));
    assert_string_equal(error.text,
                        "there is no map 'moon'; --map must be canyons, islands or open");
}

static void assert_survives_spelling(MatchSettings settings)
{
    MatchWords line = match_flags_spell(settings);
    char *words[MATCH_FLAGS_MAX + 2] = {"program"};
    for (int i = 0; i < line.count; i++) {
        words[1 + i] = line.words[i];
    }

    const Parsed parsed = parse(words);
    assert_true(parsed.goes_on);
    assert_memory_equal(&parsed.match.modes, &settings.modes, sizeof settings.modes);
    assert_memory_equal(&parsed.match.maps, &settings.maps, sizeof settings.maps);
    assert_int_equal(parsed.match.weapons, settings.weapons);
    assert_int_equal(parsed.match.friendly_fire, settings.friendly_fire);
    assert_int_equal(parsed.match.slots, settings.slots);
    assert_int_equal(parsed.match.fill, settings.fill);
    assert_int_equal(parsed.match.score_limit, settings.score_limit);
    assert_int_equal(parsed.match.time_limit_s, settings.time_limit_s);
    assert_int_equal(parsed.match.seed, settings.seed);
}

TEST(match_settings_reach_another_program_unchanged)
{
    assert_survives_spelling(MATCH_SETTINGS_DEFAULT);
    assert_survives_spelling((MatchSettings){.modes = {3, {MODE_CTF, MODE_DUEL, MODE_CTF}},
                                             .maps = {2, {{"canyons"}, {"my map"}}},
                                             .weapons = WEAPONS_GUNS,
                                             .friendly_fire = FRIENDLY_FIRE_ON,
                                             .slots = 3,
                                             .fill = 0,
                                             .score_limit = 7,
                                             .time_limit_s = 45,
                                             .seed = UINT64_MAX});
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_follows_a_blank_or_an_equals_sign),
        cmocka_unit_test(a_flag_wins_over_its_variable_which_wins_over_the_default),
        cmocka_unit_test(an_unknown_word_or_a_missing_value_is_wrong_usage),
        cmocka_unit_test(asking_for_the_version_succeeds_whatever_else_is_said),
        cmocka_unit_test(a_refused_value_is_told_what_is_allowed_and_changes_nothing),
        cmocka_unit_test(a_rotation_is_read_in_any_case_and_with_blanks_after_its_commas),
        cmocka_unit_test(a_rotation_with_a_gap_an_unknown_name_or_too_many_is_refused),
        cmocka_unit_test(match_settings_reach_another_program_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
