#include "client/app/director.h"
#include "client/input/choosing.h"
#include "client/ui/commentary.h"
#include "client/ui/notices.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

/* Jets fly in seats 2, 5 and 9. */
static Scene spectated_scene(void)
{
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 2, vec3_of(200, 0, 0));
    scene_add_foe(&scene, 5, vec3_of(500, 0, 0));
    scene_add_foe(&scene, 9, vec3_of(900, 0, 0));
    scene.view.seat = NO_SEAT;
    scene.view.self = (OwnJet){.status = JET_ABSENT};
    return scene;
}

static void film(Director *director, const Scene *scene, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_S; tick++) {
        director_update(director, scene, (Gaze){0}, TICK_S);
    }
}

TEST(a_spectator_steps_round_the_flying_jets_both_ways)
{
    const Scene scene = spectated_scene();
    Director director = director_create();
    film(&director, &scene, 1);
    assert_int_equal(director.watched, 2);

    const SeatId backwards[] = {9, 5, 2};
    for (int i = 0; i < 3; i++) {
        director_take_action(&director, &scene.view, ACTION_ROLL_LEFT);
        assert_int_equal(director.watched, backwards[i]);
    }
    director_take_action(&director, &scene.view, ACTION_FIRE);
    assert_int_equal(director.watched, 5);
}

TEST(the_camera_stays_a_moment_with_a_lost_jet_and_then_moves_on)
{
    Scene scene = spectated_scene();
    Director director = director_create();
    film(&director, &scene, 1);
    scene.view.contacts[0].status = JET_WRECKED;
    film(&director, &scene, 1);
    assert_int_equal(director.watched, 2);
    film(&director, &scene, 2);
    assert_int_equal(director.watched, 5);

    scene.view.contact_count = 0;
    film(&director, &scene, 3);
    assert_string_equal(notices_choose(&scene, director.watched).title, "NOBODY IS FLYING");
}

TEST(a_spectator_is_told_the_news_without_being_given_a_side)
{
    Scene scene = spectated_scene();
    assert_string_equal(notices_choose(&scene, 2).title, "");

    scene.headline = (Headline){{ANNOUNCE_FLAG_TAKEN, TEAM_RED, 5}, {"Foe 5"}, 0};
    assert_string_equal(notices_choose(&scene, 2).title, "RED FLAG TAKEN");

    scene.headline.announcement.kind = ANNOUNCE_ROUND_ENDED;
    scene.match.duellists[0] = 5;
    scene.match.duellists[1] = NO_SEAT;
    assert_string_equal(notices_choose(&scene, 2).title, "ROUND WON");

    scene.match.phase = PHASE_RESULTS;
    scene.match.winning_team = TEAM_BLUE;
    assert_string_equal(notices_choose(&scene, 2).detail, "Next match in 0 s");
}

TEST(a_spectator_chooses_no_aircraft)
{
    const Scene scene = spectated_scene();
    const SDL_Event two = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_2}};
    Choice choice;
    assert_false(choosing_take_event(&scene, &two, NO_ACTION, &choice));
}

#define BOT "\x01" /* BOT_MARK, as a string */

TEST(errands_and_threats_are_told_by_name_range_and_quadrant)
{
    Scene scene = spectated_scene();
    scene.standings[9].name = (Name){"100%s"};
    const Viewer here = {vec3_of(0, 0, 1000), UNITS_METRIC};

    const Errand attack = {STRATEGY_ATTACK, {.seat = 9}};
    const Errand run = {STRATEGY_GO_TO_FLAG, {NO_SEAT, true, vec3_of(3200, 0, 1000)}};
    assert_string_equal(commentary_errand(&scene, &attack, here).text, "shoot down \1"
                                                                       "100%s");
    assert_string_equal(commentary_errand(&scene, &run, here).text, "go to the flag, 3.2 km");

    scene.view.contacts[2].status = JET_WRECKED;
    assert_string_equal(commentary_errand(&scene, &attack, here).text,
                        "over: " BOT "100%s is down");

    const Threat guns = {THREAT_GUNS, 5, {.is_behind = true, .is_below = true}, 1};
    assert_string_equal(commentary_threat(&scene, &guns).text, "guns of " BOT "Foe 5");
    assert_string_equal(commentary_quadrant(guns.sector).text, "behind, left, below");
    assert_string_equal(commentary_stance(&guns).text, "in gun range, pointing at us");

    assert_string_equal(commentary_threat(&scene, &(Threat){.kind = THREAT_LOCK, .seat = 5}).text,
                        "lock of " BOT "Foe 5");

    const Threat ground = {.kind = THREAT_TERRAIN, .seat = NO_SEAT};
    assert_string_equal(commentary_threat(&scene, &ground).text, "terrain");
    assert_string_equal(commentary_stance(&ground).text, "");
}

TEST(every_evaluator_has_a_reason_and_a_blunder_is_owned_up_to)
{
    for (Evaluator evaluator = 0; evaluator < EVALUATOR_COUNT; evaluator++) {
        assert_contains(commentary_reason(&(Weighing){.decisive = evaluator}), "It ");
    }
    assert_contains(commentary_reason(&(Weighing){.is_blunder = true}), "blunder");
}

TEST(the_chosen_manoeuvre_leads_the_list_and_the_rest_follow_by_score)
{
    Weighing weighing = {.chosen = MANOEUVRE_BREAK};
    assert_true(commentary_merits(&weighing).grades[MANOEUVRE_SPLIT_S] == 1);

    weighing.paths[MANOEUVRE_EXTENSION].score = 6;
    weighing.paths[MANOEUVRE_SCISSORS].score = 4;
    weighing.paths[MANOEUVRE_BREAK].score = 2;
    weighing.paths[MANOEUVRE_LEAD_PURSUIT].score = -2;
    const Merits merits = commentary_merits(&weighing);
    assert_int_equal(merits.order[0], MANOEUVRE_BREAK);
    assert_int_equal(merits.order[1], MANOEUVRE_EXTENSION);
    assert_int_equal(merits.order[2], MANOEUVRE_SCISSORS);
    assert_int_equal(merits.order[MANOEUVRE_COUNT - 1], MANOEUVRE_LEAD_PURSUIT);
    assert_true(merits.grades[MANOEUVRE_BREAK] == 0.5F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spectator_steps_round_the_flying_jets_both_ways),
        cmocka_unit_test(the_camera_stays_a_moment_with_a_lost_jet_and_then_moves_on),
        cmocka_unit_test(a_spectator_is_told_the_news_without_being_given_a_side),
        cmocka_unit_test(a_spectator_chooses_no_aircraft),
        cmocka_unit_test(errands_and_threats_are_told_by_name_range_and_quadrant),
        cmocka_unit_test(every_evaluator_has_a_reason_and_a_blunder_is_owned_up_to),
        cmocka_unit_test(the_chosen_manoeuvre_leads_the_list_and_the_rest_follow_by_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
