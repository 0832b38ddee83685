#include "common/assets/aircraft_file.h"
#include "common/assets/assets.h"
#include "common/assets/weapon_file.h"
#include "tests/support/edits.h"
#include "tests/support/testing.h"

#define F16_FILE TEST_ASSETS "/aircraft/f16.json"
#define CANNON_FILE TEST_ASSETS "/weapons/cannon.json"

static void assert_aircraft_refused(const char *key, const char *line, const char *reason)
{
    Aircraft aircraft = {.hit_points = -1};
    Error error;
    assert_false(aircraft_file_parse(edited(F16_FILE, key, line), &(Name){"x"}, &aircraft, &error));
    assert_contains(error.text, "edited.json");
    assert_contains(error.text, reason);
    assert_true(aircraft.hit_points == -1);
}

TEST(the_shipped_catalog_has_the_f16)
{
    const int index = catalog_find_aircraft(test_catalog(), "f16");
    assert_true(index >= 0);
    assert_string_equal(test_catalog()->aircraft[index].name.text, "F-16");
}

TEST(an_edited_figure_reaches_the_game)
{
    Error error;
    Aircraft aircraft;
    assert_true(aircraft_file_parse(edited(F16_FILE, "\"static_n\"", "\"static_n\": 70000,"),
                                    &(Name){"x"}, &aircraft, &error));
    assert_true(aircraft.airframe.dry.static_n == 70000);

    Cannon cannon;
    assert_true(weapon_file_parse(edited(CANNON_FILE, "\"damage\"", "\"damage\": 20,"),
                                  CANNON_FIGURES, &cannon, &error));
    assert_true(cannon.damage == 20);
}

TEST(a_missing_misspelt_or_absurd_figure_names_its_key)
{
    assert_aircraft_refused("\"mass_kg\"", "", "airframe.mass_kg is missing");
    assert_aircraft_refused("\"mass_kg\"", "\"mass\": 9000,", "airframe.mass is an unknown key");
    assert_aircraft_refused("\"mass_kg\"", "\"mass_kg\": 0,", "mass_kg is 0; it must be a number");
    assert_aircraft_refused("\"lapse\"", "\"lapse\": 1e9,", "airframe.dry.lapse");
}

TEST(a_shape_that_cannot_be_lofted_names_its_part)
{
    assert_aircraft_refused("\"kind\"", "\"kind\": \"wood\",", "shape.bodies[0].kind");
    assert_aircraft_refused("{\"x_m\": 7.0",
                            "{\"x_m\": 8, \"y_m\": 0, \"z_m\": 0, \"half_width_m\": 1, "
                            "\"top_m\": 1, \"bottom_m\": 1, \"squareness\": 2},",
                            "sections[1].x_m is 8; it must be at least 0.01 less");
    assert_aircraft_refused("{\"x_m\": 2.7",
                            "{\"x_m\": 2, \"y_m\": 0.5, \"z_m\": 0, \"chord_m\": 1, "
                            "\"thickness_m\": 1},",
                            "from the rib before");
}

TEST(a_name_that_is_not_plain_text_is_refused)
{
    assert_aircraft_refused("\"name\"", "\"name\": \"F\\n16\",", NAME_RULE);
    assert_aircraft_refused("\"name\"", "\"name\": \"Caf\xE9\",", NAME_RULE);
}

TEST(a_later_format_is_refused_before_its_new_keys)
{
    assert_aircraft_refused("\"format\"", "\"format\": 99, \"radar\": 1,", "format is 99");
}

TEST(a_broken_cannon_names_its_line)
{
    Cannon cannon;
    Error error;
    assert_false(weapon_file_parse(edited(CANNON_FILE, "\"format\"", "format: 1,"), CANNON_FIGURES,
                                   &cannon, &error));
    assert_contains(error.text, "edited.json: near line 2");
}

TEST(a_missing_folder_is_named)
{
    Catalog catalog;
    Error error;
    assert_false(assets_load_from(TEST_ASSETS "/absent", &catalog, &error));
    assert_contains(error.text, "absent/aircraft");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_catalog_has_the_f16),
        cmocka_unit_test(an_edited_figure_reaches_the_game),
        cmocka_unit_test(a_missing_misspelt_or_absurd_figure_names_its_key),
        cmocka_unit_test(a_shape_that_cannot_be_lofted_names_its_part),
        cmocka_unit_test(a_name_that_is_not_plain_text_is_refused),
        cmocka_unit_test(a_later_format_is_refused_before_its_new_keys),
        cmocka_unit_test(a_broken_cannon_names_its_line),
        cmocka_unit_test(a_missing_folder_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
