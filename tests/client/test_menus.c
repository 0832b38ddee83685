#include "tests/client/sitting.h"

#define MENU_TEST(name) static void name(void **state)

static void assert_on(const Sitting *sitting, Screen screen)
{
    assert_int_equal(menu_screen(&sitting->menu), screen);
}

static void paste(Sitting *sitting, const char *text)
{
    assert_int_equal(SDL_SetClipboardText(text), 0);
    press_with(sitting, KMOD_LCTRL, SDLK_v);
}

static Sitting *at_callsign(void **state)
{
    Sitting *sitting = at_home(state);
    click(sitting, "Callsign");
    return sitting;
}

MENU_TEST(the_first_start_suggests_a_callsign_and_does_not_go_on_without_one)
{
    Sitting *sitting = at_home(state);
    sitting->preferences.callsign = (Name){""};
    callsign_open(&sitting->menu, &sitting->preferences);
    const Name suggested = sitting->menu.callsign;
    assert_true(name_is_valid(suggested.text));
    assert_non_null(reads(sitting, suggested.text));

    press(sitting, SDLK_ESCAPE);
    type(sitting, " ");
    press(sitting, SDLK_RETURN);
    assert_non_null(reads(sitting, "A callsign needs"));

    click(sitting, "Suggest another");
    click(sitting, "Continue");
    assert_on(sitting, SCREEN_HOME);
    assert_true(name_is_valid(sitting->preferences.callsign.text));
}

MENU_TEST(two_presses_of_mouse_keyboard_or_gamepad_start_a_match_over_the_islands)
{
    Sitting *sitting = at_home(state);
    click(sitting, "Single player");
    assert_non_null(reads(sitting, "Islands"));
    assert_int_equal(sitting->order, ORDER_NONE);
    click(sitting, "Take off");
    assert_int_equal(sitting->order, ORDER_FLY_SOLO);

    at_home(state);
    press(sitting, SDLK_RETURN);
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_FLY_SOLO);

    at_home(state);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_non_null(reads(sitting, "D-pad moves"));
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(sitting->order, ORDER_FLY_SOLO);
}

MENU_TEST(a_gamepad_sets_every_row_of_a_match)
{
    Sitting *sitting = at_home(state);
    sitting->preferences.plan = (MatchPlan){MODE_FFA, {"islands"}, 11, SKILL_REGULAR};
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    for (int row = 0; row < 4; row++) {
        press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    }
    const MatchPlan *plan = &sitting->preferences.plan;
    assert_int_equal(plan->mode, MODE_CTF);
    assert_string_equal(plan->map.text, "canyons");
    assert_int_equal(plan->bots, 10);
    assert_int_equal(plan->skill, SKILL_ROOKIE);

    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_DOWN); /* past the bots' learning */
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_string_equal(sitting->preferences.aircraft.text, "fa18");

    press_pad(sitting, SDL_CONTROLLER_BUTTON_B);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_on(sitting, SCREEN_HANGAR); /* going back has kept the focus */
}

MENU_TEST(one_push_of_a_stick_is_one_step)
{
    const Sint16 travel[] = {5000, 25000, 32767, 21000, 15000, 26000, 0, 30000};
    Sitting *sitting = at_home(state);
    for (size_t i = 0; i < sizeof travel / sizeof travel[0]; i++) {
        happen(sitting, (SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                              .axis = SDL_CONTROLLER_AXIS_LEFTY,
                                              .value = travel[i]}});
    }
    assert_int_equal(sitting->menu.kit.focus, 2);
}

MENU_TEST(a_field_takes_any_language_and_never_splits_a_letter)
{
    Sitting *sitting = at_callsign(state);
    type(sitting, "Żm侍a😀");
    press(sitting, SDLK_BACKSPACE);
    press(sitting, SDLK_LEFT);
    press(sitting, SDLK_LEFT);
    type(sitting, "ж");
    press(sitting, SDLK_RIGHT);
    press(sitting, SDLK_DELETE);
    press(sitting, SDLK_HOME);
    press(sitting, SDLK_BACKSPACE);
    press(sitting, SDLK_DELETE);
    press(sitting, SDLK_END);
    type(sitting, "%s");
    press(sitting, SDLK_RETURN);
    assert_string_equal(sitting->preferences.callsign.text, "mж侍%s");
}

MENU_TEST(an_input_method_shows_its_draft_and_only_what_it_settles_is_kept)
{
    Sitting *sitting = at_callsign(state);
    press(sitting, SDLK_BACKSPACE);
    happen(sitting, (SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "さむらい"}});
    assert_non_null(reads(sitting, "さむらい"));
    assert_string_equal(sitting->menu.callsign.text, "");

    type(sitting, "侍");
    assert_string_equal(reads(sitting, "侍")->opening, "侍");
}

MENU_TEST(a_paste_loses_its_blanks_and_one_too_long_costs_nothing)
{
    Sitting *sitting = at_callsign(state);
    paste(sitting, "Grzegorz Brzęczyszczykiewicz z Chrząszczyżewoszyc");
    assert_non_null(reads(sitting, "That is too long"));
    assert_string_equal(sitting->menu.callsign.text, "Tern");

    paste(sitting, "\r\n  Red\x1b Baron \t\r\nsecond line");
    assert_string_equal(sitting->menu.callsign.text, "Red? Baron");
    assert_null(reads(sitting, "That is too long"));
}

MENU_TEST(a_gamepad_alone_can_spell)
{
    Sitting *sitting = at_callsign(state);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_Y);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_X);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_X);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(sitting->preferences.callsign.text, "b9");
}

MENU_TEST(every_switch_of_the_settings_changes_its_own_preference)
{
    Sitting *sitting = at_home(state);
    const Preferences *preferences = &sitting->preferences;
    const struct {
        const char *page;
        const char *label;
        const bool *is_on;
    } switches[] = {
        {"Picture", "Full screen", &preferences->full_screen},
        {"Picture", "Vertical sync", &preferences->vertical_sync},
        {"Picture", "HiDPI", &preferences->high_dpi},
        {"HUD", "Colour-blind", &preferences->safe_colours},
        {"HUD", "Less shake", &preferences->less_shake},
        {"HUD", "Less flashing", &preferences->less_flashing},
        {"Online", "List my matches", &preferences->lists_matches},
    };

    click(sitting, "Settings");
    for (size_t i = 0; i < sizeof switches / sizeof switches[0]; i++) {
        const bool was_on = *switches[i].is_on;
        click(sitting, switches[i].page);
        click(sitting, switches[i].label);
        assert_int_equal(*switches[i].is_on, !was_on);
    }
}

static void drag_to(Sitting *sitting, int x, int y)
{
    happen(sitting, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                           .windowID = SDL_GetWindowID(sitting->window.handle),
                                           .state = SDL_BUTTON_LMASK,
                                           .x = x,
                                           .y = y}});
}

MENU_TEST(a_slider_follows_a_drag_that_began_on_it_wherever_that_strays)
{
    Sitting *sitting = at_home(state);
    const float *volume = &sitting->preferences.volumes.master;
    const float usual = *volume;
    click(sitting, "Settings");
    click(sitting, "Sound");
    click(sitting, "Volume");
    drag_to(sitting, 1000, 20);
    assert_true(*volume == usual);

    click_at(sitting, vec2_of(300, place_of(sitting, "Volume").y));
    assert_true(*volume > 0 && *volume < usual);
    drag_to(sitting, 1000, 20);
    assert_true(*volume == 1);
}

MENU_TEST(only_a_solo_match_can_be_restarted)
{
    Sitting *sitting = in_match(state, VENUE_SOLO, SCREEN_PAUSE);
    click(sitting, "Restart");
    assert_int_equal(sitting->order, ORDER_RESTART);

    in_match(state, VENUE_JOINED, SCREEN_PAUSE);
    assert_null(reads(sitting, "Restart"));
    assert_non_null(reads(sitting, "The match goes on"));
}

MENU_TEST(a_host_is_warned_on_every_way_out_and_a_guest_is_not)
{
    const struct {
        Screen screen;
        Order order;
        const char *label;
    } exits[] = {
        {SCREEN_LOBBY, ORDER_LEAVE, "Leave"},
        {SCREEN_PAUSE, ORDER_LEAVE, "Back to menu"},
        {SCREEN_PAUSE, ORDER_QUIT, "Quit"},
        {SCREEN_RESULTS, ORDER_LEAVE, "Back to menu"},
    };
    for (size_t i = 0; i < sizeof exits / sizeof exits[0]; i++) {
        Sitting *sitting = in_match(state, VENUE_HOSTED, exits[i].screen);
        click(sitting, exits[i].label);
        press(sitting, SDLK_RETURN);
        assert_on(sitting, exits[i].screen);
        assert_int_equal(sitting->order, ORDER_NONE);

        click(sitting, exits[i].label);
        click(sitting, "End it for everyone");
        assert_int_equal(sitting->order, exits[i].order);

        click(in_match(state, VENUE_JOINED, exits[i].screen), exits[i].label);
        assert_int_equal(sitting->order, exits[i].order);
    }
}

MENU_TEST(a_guest_picks_a_side_and_an_aircraft_and_says_when_ready)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_LOBBY);
    assert_null(reads(sitting, "Side"));
    assert_null(reads(sitting, "Start"));
    click(sitting, "I am ready");
    assert_int_equal(sitting->order, ORDER_TOGGLE_READY);

    sitting->scene.match.mode = MODE_TEAMS;
    sitting->scene.standings[0].team = TEAM_BLUE;
    click(sitting, "Side");
    assert_int_equal(sitting->order, ORDER_CHOOSE);
    assert_int_equal(sitting->menu.choice.team, TEAM_RED);

    click(sitting, "Aircraft");
    press(sitting, SDLK_RIGHT);
    assert_int_equal(sitting->menu.choice.aircraft, 1);
}

MENU_TEST(a_host_sees_who_is_ready_and_arranges_the_match)
{
    Sitting *sitting = in_match(state, VENUE_HOSTED, SCREEN_LOBBY);
    sitting->scene.standings[3] = (Standing){OCCUPANT_PERSON, .name = {"Ibis"}, .is_ready = true};
    sitting->scene.standings[5] = (Standing){OCCUPANT_PERSON, .name = {"Wren"}};
    sitting->scene.standings[6] = (Standing){OCCUPANT_BOT, .name = {"Gull"}};
    assert_non_null(reads(sitting, "1 of 2 guests ready"));
    assert_true(fabsf(place_of(sitting, "Ibis").y - place_of(sitting, "READY").y) < 1);
    assert_null(reads(sitting, "Gull"));

    click(sitting, "Mode");
    assert_int_equal(sitting->order, ORDER_ARRANGE);
    click(sitting, "Start the match");
    assert_int_equal(sitting->order, ORDER_START);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_start_suggests_a_callsign_and_does_not_go_on_without_one),
        cmocka_unit_test(two_presses_of_mouse_keyboard_or_gamepad_start_a_match_over_the_islands),
        cmocka_unit_test(a_gamepad_sets_every_row_of_a_match),
        cmocka_unit_test(one_push_of_a_stick_is_one_step),
        cmocka_unit_test(a_field_takes_any_language_and_never_splits_a_letter),
        cmocka_unit_test(an_input_method_shows_its_draft_and_only_what_it_settles_is_kept),
        cmocka_unit_test(a_paste_loses_its_blanks_and_one_too_long_costs_nothing),
        cmocka_unit_test(a_gamepad_alone_can_spell),
        cmocka_unit_test(every_switch_of_the_settings_changes_its_own_preference),
        cmocka_unit_test(a_slider_follows_a_drag_that_began_on_it_wherever_that_strays),
        cmocka_unit_test(only_a_solo_match_can_be_restarted),
        cmocka_unit_test(a_host_is_warned_on_every_way_out_and_a_guest_is_not),
        cmocka_unit_test(a_guest_picks_a_side_and_an_aircraft_and_says_when_ready),
        cmocka_unit_test(a_host_sees_who_is_ready_and_arranges_the_match),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
