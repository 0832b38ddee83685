/* The debrief screen: the ways to it, its layout, and the model of a turning point. */
#include "client/ui/diorama.h"
#include "tests/client/sitting.h"
#include "tests/support/debriefs.h"
#include "tests/support/flying.h"

static void deliver(Sitting *sitting, PilotDebrief debrief)
{
    sitting->scene.counsel.debrief = debrief;
    sitting->scene.counsel.debrief_count++;
}

static Sitting *debriefed(void **state, PilotDebrief debrief)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_RESULTS);
    deliver(sitting, debrief);
    click(sitting, "Debrief");
    return sitting;
}

/* As if the lab had answered. */
static Sitting *debriefed_on_a_recording(void **state, PilotDebrief debrief)
{
    Sitting *sitting = at_home(state);
    debrief_open_recording(&sitting->menu, "fight.furball", NO_SEAT);
    sitting->menu.debriefing.analyst = (Analyst){
        .state = ANALYST_DONE,
        .recording = {"fight.furball"},
        .debrief = debrief,
        .flaw = debrief.turning_points[0].what_happened,
        .pilot_count = 2,
        .pilots = {debrief.name, {"Skua"}},
    };
    return sitting;
}

static void it_gives_the_figures_and_each_turning_point_by_keys_or_by_the_plot(void **state)
{
    Sitting *sitting = debriefed(state, debrief_of_a_match());
    const char *const words[] = {"Tern",         "13%",      "52 of 400",     "25%",
                                 "1:10 of 4:40", "40%",      "ENERGY",        "ADVANTAGE",
                                 "Mistake 1",    "Remedy 1", "1  ·  at 1:00", "Better",
                                 "As flown",     "Skua"};
    for (size_t i = 0; i < SDL_arraysize(words); i++) {
        place_of(sitting, words[i]);
    }

    press(sitting, SDLK_RIGHT);
    assert_non_null(reads(sitting, "Remedy 2"));
    click(sitting, "3:00");
    assert_non_null(reads(sitting, "Remedy 3"));
    assert_null(reads(sitting, "Skua"));

    press(sitting, SDLK_ESCAPE);
    assert_int_equal(menu_screen(&sitting->menu), SCREEN_RESULTS);
}

static void online_the_last_one_is_offered_from_the_pause_menu_and_the_lobby(void **state)
{
    const Screen screens[] = {SCREEN_PAUSE, SCREEN_LOBBY};
    for (int i = 0; i < 2; i++) {
        Sitting *sitting = in_match(state, VENUE_HOSTED, screens[i]);
        sitting->around.has_lobby = true;
        assert_null(reads(sitting, "Debrief"));
        deliver(sitting, debrief_of_a_match());
        assert_tidy(look(sitting), sitting->resolution, menu_screen_name(&sitting->menu));
        click(sitting, "Debrief");
        assert_non_null(reads(sitting, "Remedy 1"));
    }
}

static void a_paused_solo_match_awaits_its_own_and_does_not_show_an_older_one(void **state)
{
    Sitting *sitting = in_match(state, VENUE_SOLO, SCREEN_PAUSE);
    deliver(sitting, debrief_of_a_match());
    click(sitting, "Debrief");
    assert_true(debrief_is_awaited(&sitting->menu, &sitting->around));
    assert_non_null(reads(sitting, "The coach is going"));

    deliver(sitting, (PilotDebrief){.name = {"Tern"}});
    assert_false(debrief_is_awaited(&sitting->menu, &sitting->around));
    assert_non_null(reads(sitting, "None: the coach found"));
    assert_tidy(look(sitting), sitting->resolution, "an empty debrief");
}

static void where_there_is_a_recording_a_turning_point_can_be_watched_and_flown(void **state)
{
    PilotDebrief debrief = debrief_of_a_match();
    debrief.seat = 5;
    Sitting *sitting = debriefed_on_a_recording(state, debrief);
    click(sitting, "2  ·  at");
    click(sitting, "Fly it again");
    assert_int_equal(sitting->order, ORDER_FLY_AGAIN);
    assert_string_equal(sitting->menu.spot.file.text, "fight.furball");
    assert_int_equal(sitting->menu.spot.seat, 5);
    assert_int_equal(sitting->menu.spot.tick, debrief.turning_points[1].tick);

    sitting = debriefed(state, debrief);
    assert_null(reads(sitting, "Watch"));
    Take take = {.can_watch = true};
    sitting->around.take = &take;
    assert_null(reads(sitting, "Watch"));
    take.is_debriefed = true;
    click(sitting, "Watch");
    assert_int_equal(sitting->order, ORDER_WATCH);
}

static void it_tells_what_the_bots_have_noticed_and_offers_to_erase_it(void **state)
{
    Sitting *sitting = debriefed(state, debrief_of_a_match());
    assert_null(reads(sitting, "Bots have noticed"));
    sitting->scene.counsel.habits = (Habits){{{0, 12}, {13, 1}, {0, 0, 0, 16}, {0, 10, 3}}};
    assert_non_null(reads(sitting, "Bots have noticed: With"));
    assert_tidy(look(sitting), sitting->resolution, "a debrief with habits");

    click(sitting, "Habits");
    assert_non_null(reads(sitting, "Nose to nose, you take"));
    assert_non_null(reads(sitting, "Against a missile, you"));
    assert_tidy(look(sitting), sitting->resolution, "every habit");
    click(sitting, "Erase");
    assert_int_equal(sitting->order, ORDER_ERASE_HABITS);

    sitting->scene.counsel.habits = (Habits){0};
    assert_non_null(reads(sitting, "Nothing: you are"));
    assert_null(reads(sitting, "Erase"));
}

static void a_lab_that_is_missing_is_named(void **state)
{
    Sitting *sitting = at_home(state);
    debrief_open_recording(&sitting->menu, "fight.furball", NO_SEAT);
    assert_non_null(reads(sitting, "No debrief: cannot start"));
    assert_contains(sitting->menu.debriefing.analyst.failure.text, "furball-lab");
    click(sitting, "Back");
    assert_int_equal(menu_screen(&sitting->menu), SCREEN_HOME);
}

static void check_layout(Sitting *sitting, bool is_awkward)
{
    for (int i = 0; i < RESOLUTION_COUNT; i++) {
        sitting->resolution = RESOLUTIONS[i];
        sitting->preferences.units = (Units)(i % UNITS_COUNT);
        const Claims *claims = look(sitting);
        assert_tidy(claims, RESOLUTIONS[i], "Debrief");
        for (int j = 0; j < claims->count; j++) {
            assert_true(is_awkward || !claims->claims[j].is_cut_short);
        }
    }
}

static void every_word_has_its_own_room_whatever_a_server_or_a_recording_holds(void **state)
{
    check_layout(debriefed(state, debrief_of_a_match()), false);
    check_layout(debriefed_on_a_recording(state, debrief_of_a_match()), false);
    for (int name = 0; name < AWKWARD_NAME_COUNT; name++) {
        PilotDebrief debrief = debrief_of_a_match();
        debrief_exaggerate(&debrief, &AWKWARD_NAMES[name]);
        check_layout(debriefed(state, debrief), true);
        check_layout(debriefed_on_a_recording(state, debrief), true);
    }
}

TEST(the_model_stays_in_its_box_at_every_turn_with_height_up_and_no_mirroring)
{
    const Box box = {vec2_of(100, 50), vec2_of(600, 350)};
    const TurningPoint point = debrief_of_a_match().turning_points[0];
    for (int degrees = 0; degrees < 360; degrees += 15) {
        const Diorama diorama = diorama_fit(box, &point, (float)degrees * RADIANS_PER_DEGREE);
        for (int i = 0; i < TURN_PATH_POINTS; i++) {
            assert_true(
                box_holds(box, box_around(diorama_place(&diorama, point.flown_m[i]), 0, 0)));
            assert_true(
                box_holds(box, box_around(diorama_place(&diorama, point.better_m[i]), 0, 0)));
            assert_true(box_holds(box, box_around(diorama_place(&diorama, point.foe_m[i]), 0, 0)));
        }
    }

    /* The pilot flies east, and so away from the eye, and has north on the left. */
    const Diorama diorama = diorama_fit(box, &point, 0);
    const vec2s origin = diorama_place(&diorama, vec3_of(0, 0, 3000));
    const vec2s east = glms_vec2_sub(diorama_place(&diorama, vec3_of(100, 0, 3000)), origin);
    const vec2s north = glms_vec2_sub(diorama_place(&diorama, vec3_of(0, 100, 3000)), origin);
    assert_true(east.y < 0 && fabsf(east.x) > fabsf(east.y));
    assert_true(glms_vec2_cross(east, north) < 0);
    assert_true(diorama_place(&diorama, vec3_of(0, 0, 3100)).y < origin.y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_figures_and_each_turning_point_by_keys_or_by_the_plot),
        cmocka_unit_test(online_the_last_one_is_offered_from_the_pause_menu_and_the_lobby),
        cmocka_unit_test(a_paused_solo_match_awaits_its_own_and_does_not_show_an_older_one),
        cmocka_unit_test(where_there_is_a_recording_a_turning_point_can_be_watched_and_flown),
        cmocka_unit_test(it_tells_what_the_bots_have_noticed_and_offers_to_erase_it),
        cmocka_unit_test(a_lab_that_is_missing_is_named),
        cmocka_unit_test(every_word_has_its_own_room_whatever_a_server_or_a_recording_holds),
        cmocka_unit_test(the_model_stays_in_its_box_at_every_turn_with_height_up_and_no_mirroring),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
