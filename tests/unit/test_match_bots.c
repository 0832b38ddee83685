/* A quick sample of what `./run bench --only modes` measures over more seeds. */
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
    settings.score_limit = 6;
    Census census = {0};
    play_out(&census, settings);

    assert_true(census.kills[DEATH_GUNS] > 20);
    assert_int_equal(census.deaths[DEATH_MISSILE], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots_finish_every_mode_on_every_map_and_seldom_crash),
        cmocka_unit_test(in_a_default_ffa_the_first_shot_comes_soon_and_guns_make_most_kills),
        cmocka_unit_test(with_guns_only_no_missile_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
