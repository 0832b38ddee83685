/* The screens for passwords, keys, chat, votes and the leaderboard. */
#include "tests/client/sitting.h"
#include "tests/support/crowds.h"

static void assert_says(const Sitting *sitting, const char *text, bool is_for_team)
{
    assert_int_equal(sitting->order, ORDER_SAY);
    assert_string_equal(sitting->menu.saying.words.text, text);
    assert_int_equal(sitting->menu.saying.is_for_team, is_for_team);
}

static void press_pad_times(Sitting *sitting, SDL_GameControllerButton button, int times)
{
    for (int i = 0; i < times; i++) {
        press_pad(sitting, button);
    }
}

static Sitting *with_wren(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_PAUSE);
    sitting->scene.standings[1] = (Standing){OCCUPANT_BOT, .name = {"Viper"}};
    sitting->scene.standings[2] = (Standing){OCCUPANT_PERSON, .name = {"Wren 2"}, .tag = 7};
    return sitting;
}

static void a_password_shows_a_star_for_each_letter_until_it_is_asked_for(void **state)
{
    Sitting *sitting = at_home(state);
    password_open(&sitting->menu, false);
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_NONE);

    type(sitting, "żółw");
    press(sitting, SDLK_LEFT);
    assert_string_equal(reads(sitting, "*")->opening, "****");
    click(sitting, "Show it");
    assert_non_null(reads(sitting, "żółw"));
    click(sitting, "Join");
    assert_int_equal(sitting->order, ORDER_GIVE_PASSWORD);
}

static void a_hosts_password_is_set_only_once_confirmed_and_can_be_removed(void **state)
{
    Sitting *sitting = at_home(state);
    click(sitting, "Multiplayer");
    click(sitting, "Its password");
    type(sitting, "otter");
    press(sitting, SDLK_ESCAPE);
    assert_false(password_is_set(&sitting->menu.host_password));

    click(sitting, "Its password");
    type(sitting, "otter");
    press(sitting, SDLK_RETURN);
    assert_string_equal(sitting->menu.host_password.text, "otter");

    click(sitting, "Its password");
    press(sitting, SDLK_BACKSPACE);
    press(sitting, SDLK_RETURN);
    assert_false(password_is_set(&sitting->menu.host_password));
}

static void a_changed_key_is_shown_whole_and_is_not_trusted_by_default(void **state)
{
    Sitting *sitting = at_home(state);
    const PublicKey key = {{[0] = 0xAB, [KEY_BYTES - 1] = 0xCD}};
    key_changed_open(&sitting->menu, &key);
    assert_non_null(reads(sitting, "ab000000"));
    assert_non_null(reads(sitting, "000000cd"));
    press(sitting, SDLK_RETURN);
    assert_int_equal(menu_screen(&sitting->menu), SCREEN_HOME);
    assert_int_equal(sitting->order, ORDER_NONE);
}

static void the_public_key_is_copied(void **state)
{
    Sitting *sitting = at_home(state);
    sitting->identity.keys = key_pair_create();
    click(sitting, "Pilot key");
    click(sitting, "Copy the public");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, key_text(&sitting->identity.keys.public).text);
    SDL_free(copied);
}

static void chat_takes_typing_and_pasting_in_any_language_for_all_or_the_team(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_LOBBY);
    click(sitting, "Chat");
    type(sitting, "привет ");
    SDL_SetClipboardText("大空\nsecond line");
    press_with(sitting, KMOD_LCTRL, SDLK_v);
    click(sitting, "To all");
    click(sitting, "Send");
    assert_says(sitting, "привет 大空", true);
    assert_int_equal(menu_screen(&sitting->menu), SCREEN_LOBBY);
}

static void the_open_chat_scrolls_back_to_its_oldest_line_and_no_further(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_CHAT);
    Society *society = &sitting->scene.society;
    society_hear(society, &(ChatLine){CHAT_ALL, {"Wren"}, .words = {"the oldest"}}, -100);
    for (int i = 1; i < 20; i++) {
        society_hear(society, &(ChatLine){CHAT_ALL, {"Wren"}, .words = {"more"}}, -100);
    }
    assert_null(reads(sitting, "the oldest"));
    press_pad_times(sitting, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 30);
    assert_non_null(reads(sitting, "the oldest"));
    assert_non_null(reads(sitting, "6 newer"));

    menu_switch(&sitting->menu, SCREEN_PAUSE);
    assert_null(reads(sitting, "more")); /* closed, it has faded */
}

static void no_row_of_a_pilots_line_starts_where_the_servers_label_does(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_CHAT);
    const ChatText words = {
        "hi SERVER_says_that_you_are_banned_from_this_match_and_from_all_others"};
    const ChatLine line = {CHAT_ALL, {"Wren"}, .words = words};
    society_hear(&sitting->scene.society, &line, 0);
    const float head_px = reads(sitting, "Wren")->box_px.least.x;

    const Claims *claims = look(sitting);
    int poses = 0;
    for (const Claim *claim = claims->claims; claim < claims->claims + claims->count; claim++) {
        if (strstr(claim->opening, "SERVER") != NULL) {
            assert_true(claim->box_px.least.x > head_px + 10);
            poses++;
        }
    }
    assert_int_equal(poses, 1);
}

static void a_gamepad_sends_a_quick_message_from_the_menu(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_PAUSE);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    press_pad_times(sitting, SDL_CONTROLLER_BUTTON_DPAD_UP, 2);
    press_pad_times(sitting, SDL_CONTROLLER_BUTTON_A, 2);
    assert_says(sitting, QUICK_MESSAGES[0].words.text, true);
}

static void each_kind_of_vote_is_called_as_the_server_spells_it(void **state)
{
    static const char *const COMMANDS[] = {"/vote map canyons", "/vote mode ffa",
                                           "/vote skill rookie", "/vote kick Wren 2"};
    for (int kind = 0; kind < (int)SDL_arraysize(COMMANDS); kind++) {
        Sitting *sitting = with_wren(state);
        click(sitting, "Call a vote");
        press_pad_times(sitting, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, kind);
        click(sitting, "Call the vote");
        assert_says(sitting, COMMANDS[kind], false);
    }
}

static void a_running_vote_is_answered_from_the_menu(void **state)
{
    Sitting *sitting = with_wren(state);
    crowd_talk(&sitting->scene);
    click(sitting, "Vote now");
    click(sitting, "Vote no");
    assert_says(sitting, "/no", false);
}

static void people_can_be_muted_and_one_who_has_gone_can_still_be_unmuted(void **state)
{
    Sitting *sitting = with_wren(state);
    click(sitting, "Mute a pilot");
    assert_null(reads(sitting, "Viper"));
    click(sitting, "Wren 2");
    assert_int_equal(sitting->order, ORDER_TOGGLE_MUTE);
    assert_int_equal(sitting->menu.tag, 7);

    society_set_muted(&sitting->scene.society, 9, true);
    click(sitting, "MUTED");
    assert_int_equal(sitting->menu.tag, 9);
}

static void the_leaderboard_has_the_players_own_line_below_the_leaders(void **state)
{
    Sitting *sitting = with_wren(state);
    click(sitting, "Leaderboard");
    assert_non_null(reads(sitting, "Nobody has finished"));
    crowd_talk(&sitting->scene);
    assert_true(place_of(sitting, "1234").y > place_of(sitting, "10").y);
    assert_non_null(reads(sitting, "± 700"));
    assert_non_null(reads(sitting, "25%"));
}

static void a_stray_press_does_not_give_up_rejoining(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_REJOINING);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(sitting->order, ORDER_NONE);
    click(sitting, "Give up");
    assert_int_equal(sitting->order, ORDER_LEAVE);
}

static void a_bots_name_has_a_mark_that_no_name_or_chat_can_hold(void **state)
{
    const Scene *scene = &with_wren(state)->scene;
    const Name bot = scene_name(scene, 1);
    assert_int_equal(bot.text[0], BOT_MARK);
    assert_string_equal(bot.text + 1, "Viper");
    assert_string_equal(scene_name(scene, 2).text, "Wren 2");
    assert_false(name_is_valid(bot.text));
    assert_false(chat_text_set(&(ChatText){""}, bot.text));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_password_shows_a_star_for_each_letter_until_it_is_asked_for),
        cmocka_unit_test(a_hosts_password_is_set_only_once_confirmed_and_can_be_removed),
        cmocka_unit_test(a_changed_key_is_shown_whole_and_is_not_trusted_by_default),
        cmocka_unit_test(the_public_key_is_copied),
        cmocka_unit_test(chat_takes_typing_and_pasting_in_any_language_for_all_or_the_team),
        cmocka_unit_test(the_open_chat_scrolls_back_to_its_oldest_line_and_no_further),
        cmocka_unit_test(no_row_of_a_pilots_line_starts_where_the_servers_label_does),
        cmocka_unit_test(a_gamepad_sends_a_quick_message_from_the_menu),
        cmocka_unit_test(each_kind_of_vote_is_called_as_the_server_spells_it),
        cmocka_unit_test(a_running_vote_is_answered_from_the_menu),
        cmocka_unit_test(people_can_be_muted_and_one_who_has_gone_can_still_be_unmuted),
        cmocka_unit_test(the_leaderboard_has_the_players_own_line_below_the_leaders),
        cmocka_unit_test(a_stray_press_does_not_give_up_rejoining),
        cmocka_unit_test(a_bots_name_has_a_mark_that_no_name_or_chat_can_hold),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
