/* How habits are counted, noticed and used. */
#include <stdlib.h>

#include "server/bot/search.h"
#include "server/lab/creature.h"
#include "server/learn/fight.h"
#include "tests/support/flying.h"
#include "tests/support/worlds.h"

static void note_times(Habits *habits, Encounter encounter, int response, int times)
{
    for (int i = 0; i < times; i++) {
        habits_note(habits, encounter, response);
    }
}

TEST(a_habit_takes_three_sightings_and_soon_gives_way_to_a_new_one)
{
    Habits habits = {0};
    note_times(&habits, ENCOUNTER_CHASED, RESPONSE_LEFT, 2);
    assert_int_equal(habits_usual(&habits, ENCOUNTER_CHASED), NO_HABIT);
    assert_string_equal(habits_describe(&habits, ENCOUNTER_CHASED).text, "");

    note_times(&habits, ENCOUNTER_CHASED, RESPONSE_LEFT, 1);
    assert_string_equal(habits_describe(&habits, ENCOUNTER_CHASED).text,
                        "With a foe on your tail, you break left: 3 times in 3.");

    note_times(&habits, ENCOUNTER_CHASED, RESPONSE_LEFT, 1000);
    note_times(&habits, ENCOUNTER_CHASED, RESPONSE_UP, HABIT_SIGHTINGS_MAX);
    assert_int_equal(habits_usual(&habits, ENCOUNTER_CHASED), RESPONSE_UP);
    assert_in_range(habits_sightings(&habits, ENCOUNTER_CHASED), 1, HABIT_SIGHTINGS_MAX);
    assert_int_equal(habits_usual(&habits, ENCOUNTER_MERGE), NO_HABIT);
}

static Habits noticed_of(Quirk quirk, bool is_a_person)
{
    Habits habits[FIGHTERS] = {0};
    Wisdom wisdom = academy_wisdom(test_academy());
    wisdom.habits = habits;
    const uint8_t aircraft = catalog_default_aircraft(test_catalog());
    const FightRules rules = {
        .catalog = test_catalog(),
        .fighters = {{pilot_of_skill(&test_academy()->skills[SKILL_VETERAN], wisdom), aircraft},
                     {creature_of(&quirk), aircraft}},
        .start = START_OFFENSIVE,
        .limit_s = 20,
        .has_missiles = quirk_is_about_flares(quirk),
        .is_b_a_person = is_a_person,
    };

    Venue *venue = calloc(1, sizeof *venue);
    assert_non_null(venue);
    for (uint64_t seed = 0; seed < 10; seed++) {
        FightResult result;
        assert_true(fight_run(venue, &rules, seed, false, &result, &(Error){0}));
    }
    free(venue);
    return habits[1];
}

TEST(a_bot_notices_which_way_a_person_breaks_and_keeps_no_count_of_a_bot)
{
    const Response responses[] = {RESPONSE_LEFT, RESPONSE_RIGHT, RESPONSE_UP, RESPONSE_DOWN};
    for (Quirk quirk = QUIRK_LEFT; quirk <= QUIRK_DOWN; quirk++) {
        const Habits habits = noticed_of(quirk, true);
        assert_int_equal(habits_usual(&habits, ENCOUNTER_CHASED), responses[quirk]);
    }
    const Habits habits = noticed_of(QUIRK_LEFT, false);
    assert_true(habits_are_blank(&habits));
}

TEST(a_bot_notices_whether_a_person_drops_flares)
{
    const Habits careless = noticed_of(QUIRK_NO_FLARES, true);
    const Habits careful = noticed_of(QUIRK_FLARES, true);
    assert_int_equal(habits_usual(&careless, ENCOUNTER_MISSILE), FLARING_NEVER);
    assert_int_equal(habits_usual(&careful, ENCOUNTER_MISSILE), FLARING_IN_TIME);
}

/* Both fly east, so the foe's left is north. */
TEST(the_usual_break_becomes_the_likely_reply_until_the_foe_goes_against_it)
{
    World *world = world_of(2, 1);
    put_jet(world, 0, TEAM_NONE, vec3_of(0, 0, 3000), 0, 230);
    put_jet(world, 1, TEAM_NONE, vec3_of(800, 0, 3000), 0, 230);
    world_run(world, CRUISE, 0.1F);
    View view;
    world_view(world, 0, false, test_catalog(), &view);
    Contact foe = view.contacts[0];

    Habits habits = {{[ENCOUNTER_CHASED] = {[RESPONSE_LEFT] = 9, [RESPONSE_UP] = 3}}};
    Scrutiny scrutiny = {0};
    scrutiny_watch(&scrutiny, &view, &foe, &habits);
    const Hunch hunch = scrutiny_hunch(&scrutiny, &foe, &habits);
    assert_true(hunch.is_held);

    Search search;
    const Situation situation = situation_of(&view, &foe);
    search_begin(&search, &situation, false, 1, test_catalog());
    search_expect(&search, &hunch);
    ASSERT_NEAR(search.likely_reply.fixed.y, 1, 0.01F);
    for (int i = 0; i < OTHER_REPLIES; i++) {
        const bool climbs = search.other_replies[i].fixed.z > 0.9F;
        ASSERT_NEAR(search.other_odds[i], climbs ? 0.25F : 0, 1e-6F);
    }

    foe.velocity_mps.y = -30;
    assert_false(scrutiny_hunch(&scrutiny, &foe, &habits).is_held);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_habit_takes_three_sightings_and_soon_gives_way_to_a_new_one),
        cmocka_unit_test(a_bot_notices_which_way_a_person_breaks_and_keeps_no_count_of_a_bot),
        cmocka_unit_test(a_bot_notices_whether_a_person_drops_flares),
        cmocka_unit_test(the_usual_break_becomes_the_likely_reply_until_the_foe_goes_against_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
