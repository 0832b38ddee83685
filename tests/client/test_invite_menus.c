/* Invites as they are pasted, clicked and copied, and what a host is told and offered. */
#include "client/app/options.h"
#include "tests/client/sitting.h"

#define MENU_TEST(name) static void name(void **state)

#define LINK "furball://localhost:27460/00112233445566778899aabbccddeeff"
#define INVITE LINK "?via=localhost:27450"

static Sitting *at_multiplayer(void **state, const char *clipboard)
{
    Sitting *sitting = at_home(state);
    assert_int_equal(SDL_SetClipboardText(clipboard), 0);
    click(sitting, "Multiplayer");
    return sitting;
}

static void assert_copied(const char *text)
{
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, text);
    SDL_free(copied);
}

MENU_TEST(one_click_joins_by_the_invite_on_the_clipboard_whatever_blanks_surround_it)
{
    Sitting *sitting = at_multiplayer(state, "\r\n  " INVITE " \t\r\n");
    click(sitting, "Paste an invite and join");
    assert_int_equal(sitting->order, ORDER_JOIN);
    assert_string_equal(sitting->menu.server.destination.text, INVITE);
    assert_string_equal(bookmark_title(&sitting->menu.server), "A match by invite");
}

MENU_TEST(a_pasted_invite_replaces_what_the_field_held)
{
    Sitting *sitting = at_multiplayer(state, INVITE);
    type(sitting, "stale");
    press_with(sitting, KMOD_LCTRL, SDLK_v);
    assert_int_equal(sitting->order, ORDER_NONE);
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_JOIN);
    assert_string_equal(sitting->menu.server.destination.text, INVITE);
}

MENU_TEST(a_malformed_invite_is_explained_and_joins_nothing)
{
    static char flood[4000];
    memset(flood, 'a', sizeof flood - 1);
    const char *const cases[][2] = {
        {"furball://localhost/0011", "This invite is cut short"},
        {LINK "\n?via=localhost", "This invite has a space"},
        {LINK "?via=:0", "This invite is damaged"},
        {"see you at eight", "An invite begins with"},
        {" \n", "Copy the invite that"},
        {flood, "That is too long"},
    };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        Sitting *sitting = at_multiplayer(state, cases[i][0]);
        click(sitting, "Paste an invite and join");
        assert_non_null(reads(sitting, cases[i][1]));
        assert_int_equal(sitting->order, ORDER_NONE);
    }
}

MENU_TEST(a_complaint_about_a_typed_address_goes_once_it_is_put_right)
{
    Sitting *sitting = at_multiplayer(state, "");
    type(sitting, "localhost:99999");
    press(sitting, SDLK_RETURN);
    assert_non_null(reads(sitting, "An invite begins with"));
    press(sitting, SDLK_BACKSPACE);
    assert_null(reads(sitting, "An invite begins with"));
    click(sitting, "Join");
    assert_string_equal(sitting->menu.server.destination.text, "localhost:9999");
}

MENU_TEST(a_host_copies_the_newest_invite_and_a_guest_the_one_that_they_came_by)
{
    const Screen screens[] = {SCREEN_LOBBY, SCREEN_PAUSE};
    for (size_t i = 0; i < SDL_arraysize(screens); i++) {
        Sitting *sitting = in_match(state, VENUE_HOSTED, screens[i]);
        InviteText *invite = &sitting->scene.society.publicity.invite;
        *invite = (InviteText){LINK};
        click(sitting, "Copy the invite");
        assert_copied(LINK);
        assert_non_null(reads(sitting, "Copied"));

        *invite = (InviteText){INVITE};
        click(sitting, "Copy the invite");
        assert_copied(INVITE);

        in_match(state, VENUE_JOINED, screens[i])->server.destination = (InviteText){LINK};
        click(sitting, "Copy the invite");
        assert_copied(LINK);
        assert_null(reads(sitting, "WHO CAN JOIN"));
    }
}

MENU_TEST(a_host_is_told_who_can_come_and_the_router_is_asked_only_on_request)
{
    Sitting *sitting = in_match(state, VENUE_HOSTED, SCREEN_LOBBY);
    Publicity *publicity = &sitting->scene.society.publicity;
    assert_non_null(reads(sitting, "Only friends on your own"));
    assert_non_null(reads(sitting, "No directory is set"));
    assert_int_equal(sitting->order, ORDER_NONE);

    click(sitting, "Open my router");
    assert_int_equal(sitting->order, ORDER_SET_OPENNESS);
    assert_true(sitting->menu.openness.maps_port && sitting->menu.openness.is_listed);

    publicity->openness = sitting->menu.openness;
    publicity->router = ROUTER_OPEN;
    assert_non_null(reads(sitting, "Friends anywhere"));
    click(sitting, "List the match");
    assert_true(sitting->menu.openness.maps_port && !sitting->menu.openness.is_listed);
}

MENU_TEST(a_quick_match_of_ones_own_has_no_lobby_to_go_back_to)
{
    Sitting *sitting = in_match(state, VENUE_HOSTED, SCREEN_RESULTS);
    sitting->around.has_lobby = false;
    click(sitting, "Play again");
    assert_int_equal(sitting->order, ORDER_NONE);
    menu_switch(&sitting->menu, SCREEN_PAUSE);
    assert_null(reads(sitting, "Take everyone"));
}

/* The words end with NULL. */
static bool parses(Options *options, char *const *words)
{
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    int status = 0;
    return options_parse(options, count, words, &status);
}

MENU_TEST(a_link_is_the_last_argument_and_nothing_from_there_on_is_a_flag)
{
    (void)state;
    Options options;
    assert_true(parses(&options, (char *[]){"furball", "--name", "Tern", LINK, NULL}));
    assert_string_equal(options.link, LINK);
    assert_true(parses(&options, (char *[]){"furball", "--", NULL}));
    assert_true(options.opens_home && options.link == NULL);

    assert_true(parses(&options, (char *[]){"furball", "--", "--directory=localhost", NULL}));
    assert_false(address_is_set(&options.directory));
    assert_false(parses(&options, (char *[]){"furball", LINK, "--directory=localhost", NULL}));
    assert_false(parses(&options, (char *[]){"furball", "--", LINK, "--name=Oaf", NULL}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            one_click_joins_by_the_invite_on_the_clipboard_whatever_blanks_surround_it),
        cmocka_unit_test(a_pasted_invite_replaces_what_the_field_held),
        cmocka_unit_test(a_malformed_invite_is_explained_and_joins_nothing),
        cmocka_unit_test(a_complaint_about_a_typed_address_goes_once_it_is_put_right),
        cmocka_unit_test(a_host_copies_the_newest_invite_and_a_guest_the_one_that_they_came_by),
        cmocka_unit_test(a_host_is_told_who_can_come_and_the_router_is_asked_only_on_request),
        cmocka_unit_test(a_quick_match_of_ones_own_has_no_lobby_to_go_back_to),
        cmocka_unit_test(a_link_is_the_last_argument_and_nothing_from_there_on_is_a_flag),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
