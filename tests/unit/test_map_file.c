#include "common/assets/map_file.h"
#include "tests/support/edits.h"
#include "tests/support/testing.h"

#define ISLANDS_FILE TEST_ASSETS "/maps/islands.json"
#define OPEN_FILE TEST_ASSETS "/maps/open.json"

static void assert_refused(JsonSource source, const char *reason)
{
    Map map = {.land.profile_count = -1};
    Error error;
    assert_false(map_file_parse(source, &(Name){"x"}, &map, &error));
    assert_contains(error.text, "edited.json");
    assert_contains(error.text, reason);
    assert_int_equal(map.land.profile_count, -1);
}

TEST(an_edited_figure_reaches_the_map)
{
    Map map;
    Error error;
    assert_true(map_file_parse(edited(ISLANDS_FILE, "\"bend_m\"", "\"bend_m\": 12,"), &(Name){"x"},
                               &map, &error));
    assert_true(map.land.bend_m == 12);
    assert_string_equal(map.name.text, "Islands");
}

TEST(a_missing_misspelt_or_absurd_figure_names_its_key_and_range)
{
    assert_refused(edited(ISLANDS_FILE, "\"bend_m\"", ""),
                   "land.bend_m is missing; it must be a number from 0 to 2000");
    assert_refused(edited(ISLANDS_FILE, "\"bend_m\"", "\"bend\": 5,"),
                   "land.bend is an unknown key");
    assert_refused(edited(ISLANDS_FILE, "\"block_size_m\"", "\"block_size_m\": 0,"),
                   "land.block_size_m is 0; it must be a number from 1000 to 20000");
    assert_refused(edited(ISLANDS_FILE, "\"shore\"", "\"shore\": [230, 210, 170],"),
                   "paint.shore[0] is 230; it must be a number from 0 to 1");
    assert_refused(edited(ISLANDS_FILE, "\"shore\"", "\"shore\": [1, 1],"), "paint.shore");
}

TEST(a_profile_that_doubles_back_names_the_point)
{
    assert_refused(edited(ISLANDS_FILE, "\"inland_m\": 260", "\"inland_m\": 0, \"height_m\": 5},"),
                   "land.profile[1].inland_m is 0; it must be at least 1");
}

TEST(paint_needs_land_and_a_misspelt_land_is_no_open_sea)
{
    assert_refused(edited(OPEN_FILE, "\"format\"", "\"format\": 1, \"paint\": {},"),
                   "land is missing");
    assert_refused(edited(OPEN_FILE, "\"format\"", "\"format\": 1, \"lnad\": {},"),
                   "lnad is an unknown key");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edited_figure_reaches_the_map),
        cmocka_unit_test(a_missing_misspelt_or_absurd_figure_names_its_key_and_range),
        cmocka_unit_test(a_profile_that_doubles_back_names_the_point),
        cmocka_unit_test(paint_needs_land_and_a_misspelt_land_is_no_open_sea),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
