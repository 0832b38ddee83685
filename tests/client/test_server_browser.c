/* The server browser and Quick Match, over a stand-in for the network. */
#include "client/ui/phrase.h"
#include "common/sys/clock.h"
#include "tests/client/sitting.h"

#define MENU_TEST(name) static void name(void **state)

enum {
    MULTITUDE = 10000,
};

static void open_browser(Sitting *sitting)
{
    click(sitting, "Multiplayer");
    click(sitting, "Find a match");
}

static Sitting *with_four_servers(void **state)
{
    Sitting *sitting = at_home(state);
    stand_in_find("Busy", ORIGIN_DIRECTORY, 9, 80)->status.mode = (Name){"ctf"};
    stand_in_find("Attic", ORIGIN_LAN, 0, 2);
    stand_in_find("Crammed", ORIGIN_DIRECTORY, 12, 30);
    stand_in_find("Den", ORIGIN_RECENT, 3, 50)->status.has_password = true;
    return sitting;
}

static Sitting *browsing_four(void **state)
{
    Sitting *sitting = with_four_servers(state);
    open_browser(sitting);
    return sitting;
}

/* By the first letters of the four, from the top of the screen. */
static void assert_rows(Sitting *sitting, const char *initials)
{
    static const char *const NAMES[] = {"Attic", "Busy", "Crammed", "Den"};
    float above = 0;
    for (const char *initial = initials; *initial != '\0'; initial++) {
        const float y = place_of(sitting, NAMES[*initial - 'A']).y;
        assert_true(y > above);
        above = y;
    }
    for (size_t i = 0; i < SDL_arraysize(NAMES); i++) {
        assert_int_equal(reads(sitting, NAMES[i]) != NULL, strchr(initials, NAMES[i][0]) != NULL);
    }
}

static void assert_joins(const Sitting *sitting, Order order, const char *name)
{
    assert_int_equal(sitting->order, order);
    assert_string_equal(sitting->menu.server.name.text, name);
}

/* News is taken in after a pause that grows with the list. */
static void await(Sitting *sitting, const char *opening)
{
    for (int tries = 0; tries < 1000 && reads(sitting, opening) == NULL; tries++) {
        clock_sleep_until(clock_now_s() + 0.001);
    }
    assert_non_null(reads(sitting, opening));
}

MENU_TEST(a_row_tells_all_of_its_server_and_the_lans_come_first)
{
    Sitting *sitting = browsing_four(state);
    assert_rows(sitting, "ACBD");
    assert_non_null(reads(sitting, "4 servers, 1 on your"));

    const char *const cells[] = {"Capture the flag", "9/12", "80"};
    for (size_t i = 0; i < SDL_arraysize(cells); i++) {
        assert_true(fabsf(place_of(sitting, cells[i]).y - place_of(sitting, "Busy").y) < 4);
    }
    assert_true(fabsf(place_of(sitting, "Needed").y - place_of(sitting, "Den").y) < 4);
    assert_non_null(reads(sitting, "Islands"));
}

MENU_TEST(a_title_sorts_by_its_column_and_again_reverses_it)
{
    Sitting *sitting = browsing_four(state);
    click(sitting, "PEOPLE");
    assert_rows(sitting, "CBDA");
    click(sitting, "PING");
    assert_rows(sitting, "ACDB");
    stand_in()->listings[0].ping_ms = 44;
    stand_in()->revision++;
    await(sitting, "44");
    assert_rows(sitting, "ACBD");
    click(sitting, "NAME");
    assert_rows(sitting, "ABCD");
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_rows(sitting, "DCBA");
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_rows(sitting, "BACD");
}

MENU_TEST(ticks_tabs_and_the_words_on_the_screen_filter_the_rows)
{
    Sitting *sitting = browsing_four(state);
    click(sitting, "Has room");
    assert_rows(sitting, "ABD");
    click(sitting, "Has people");
    assert_rows(sitting, "BD");
    click(sitting, "No password");
    assert_rows(sitting, "B");

    click(browsing_four(state), "All");
    press(sitting, SDLK_RIGHT);
    assert_rows(sitting, "A");
    press(sitting, SDLK_RIGHT);
    press(sitting, SDLK_RIGHT);
    assert_rows(sitting, "D");

    type(browsing_four(state), "FLAG");
    assert_rows(sitting, "B");
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_NONE);
    press(sitting, SDLK_RETURN);
    assert_joins(sitting, ORDER_JOIN_LISTED, "Busy");
    type(sitting, "x");
    assert_non_null(reads(sitting, "No server fits"));
}

MENU_TEST(a_click_joins_and_the_cursor_stays_on_its_server_as_others_arrive)
{
    Sitting *sitting = browsing_four(state);
    click(sitting, "Den");
    assert_joins(sitting, ORDER_JOIN_LISTED, "Den");
    assert_string_equal(sitting->menu.server.destination.text, "localhost:4");

    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_UP);
    stand_in_find("Newcomer", ORIGIN_LAN, 1, 3);
    await(sitting, "Newcomer");
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_joins(sitting, ORDER_JOIN_LISTED, "Busy");
}

MENU_TEST(a_neighbour_is_joined_by_its_address_so_that_its_pin_applies)
{
    Sitting *sitting = with_four_servers(state);
    open_browser(sitting);
    click(sitting, "Attic");
    assert_string_equal(sitting->menu.server.destination.text, "localhost:2");
}

MENU_TEST(a_star_or_a_gamepad_makes_a_favourite_and_joins_nothing)
{
    Sitting *sitting = browsing_four(state);
    const Bookmarks *favourites = &sitting->preferences.favourites;
    click_at(sitting, vec2_of(PAGE_MARGIN + KIT_PADDING, place_of(sitting, "Crammed").y));
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press_pad(sitting, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(favourites->count, 2);
    assert_string_equal(favourites->servers[0].name.text, "Busy");

    click(sitting, "Favourites");
    assert_rows(sitting, "CB");
    click(sitting, "Drop the favourite");
    assert_rows(sitting, "B");
    assert_int_equal(favourites->count, 1);
    assert_int_equal(sitting->order, ORDER_NONE);
}

MENU_TEST(a_full_list_of_favourites_loses_none_and_says_so)
{
    Sitting *sitting = browsing_four(state);
    Bookmarks *favourites = &sitting->preferences.favourites;
    favourites->count = FAVOURITES_MAX;
    click(sitting, "Make it a favourite");
    assert_non_null(reads(sitting, "You have 48 favourites"));
    assert_string_equal(favourites->servers[0].name.text, "");
}

MENU_TEST(a_silent_favourite_goes_by_its_last_name_and_can_be_dropped_and_taken_back)
{
    Sitting *sitting = at_home(state);
    Bookmarks *favourites = &sitting->preferences.favourites;
    *favourites = (Bookmarks){1, {{{"localhost:1"}, {"Old haunt"}}}};
    *stand_in_find("", 0, 0, 0) = (Listing){ORIGIN_FAVOURITE, .ping_ms = NO_PING};
    open_browser(sitting);
    assert_int_equal(stand_in()->remembered, 1);
    assert_non_null(reads(sitting, "Old haunt"));
    assert_non_null(reads(sitting, "No answer"));

    click(sitting, "Drop the favourite");
    assert_int_equal(favourites->count, 0);
    click(sitting, "Make it a favourite");
    assert_string_equal(favourites->servers[0].name.text, "Old haunt");
}

MENU_TEST(every_one_of_ten_thousand_rows_can_be_reached_and_only_those_in_sight_are_touched)
{
    Sitting *sitting = at_home(state);
    for (int i = 0; i < MULTITUDE; i++) {
        stand_in_find(phrase_of("Server %05d", i).text, ORIGIN_DIRECTORY, 1, 40);
    }
    open_browser(sitting);
    const int page = stand_in()->attended;
    assert_in_range(page, 10, 20);

    press_pad(sitting, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_non_null(reads(sitting, phrase_of("Server %05d", page).text));
    assert_null(reads(sitting, phrase_of("Server %05d", page - 1).text));
    happen(sitting, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    assert_non_null(reads(sitting, phrase_of("Server %05d", page - 1).text));

    press(sitting, SDLK_END);
    const float foot = place_of(sitting, "Server 09999").y;
    press(sitting, SDLK_RETURN);
    assert_joins(sitting, ORDER_JOIN_LISTED, "Server 09999");
    assert_int_equal(stand_in()->attended, page);

    press(sitting, SDLK_HOME);
    const float head = place_of(sitting, "Server 00000").y;
    click_at(sitting, vec2_of(1036, (head + foot) / 2)); /* the scroll bar */
    assert_in_range(sitting->menu.browsing.table.top, 4000, 6000);
}

MENU_TEST(an_empty_list_and_a_directory_in_trouble_are_explained)
{
    Sitting *sitting = at_home(state);
    stand_in()->is_unsettled = true;
    open_browser(sitting);
    assert_non_null(reads(sitting, "Looking for servers"));
    assert_non_null(reads(sitting, "To see servers on the"));
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_NONE);

    stand_in()->is_unsettled = false;
    stand_in()->paging = PAGING_FAILED;
    assert_non_null(reads(sitting, "No servers were found"));
    assert_non_null(reads(sitting, "The directory does not answer"));

    stand_in()->will_not_open = true;
    click(sitting, "Refresh");
    assert_non_null(reads(sitting, "Cannot look for servers"));
}

MENU_TEST(the_search_runs_only_while_it_shows_and_starts_afresh_for_a_new_directory)
{
    Sitting *sitting = browsing_four(state);
    assert_false(address_is_set(&stand_in()->directory));
    click(sitting, "Refresh");
    assert_int_equal(stand_in()->openings, 2);

    click(sitting, "Set the directory");
    assert_false(stand_in()->is_open);
    type(sitting, "localhost:0");
    press(sitting, SDLK_RETURN);
    assert_non_null(reads(sitting, "A directory looks like"));
    press(sitting, SDLK_BACKSPACE);
    press(sitting, SDLK_BACKSPACE);
    press(sitting, SDLK_RETURN);
    assert_string_equal(address_text(&stand_in()->directory).text, "localhost:27450");

    click(sitting, "Set the directory");
    press(sitting, SDLK_BACKSPACE);
    press(sitting, SDLK_RETURN);
    assert_false(address_is_set(&sitting->preferences.directory));
}

MENU_TEST(quick_match_waits_for_answers_then_tries_the_best_and_the_next_best)
{
    Sitting *sitting = with_four_servers(state);
    stand_in()->is_unsettled = true;
    click(sitting, "Quick Match");
    assert_int_equal(sitting->order, ORDER_NONE);

    stand_in()->is_unsettled = false;
    look(sitting);
    assert_joins(sitting, ORDER_JOIN_BEST, "Busy");
    quick_match_go_on(&sitting->menu, &sitting->preferences);
    assert_string_equal(sitting->menu.server.name.text, "Attic");
    quick_match_go_on(&sitting->menu, &sitting->preferences);
    assert_non_null(reads(sitting, "The servers that were found"));
}

MENU_TEST(quick_match_goes_by_the_players_rating)
{
    Sitting *sitting = at_home(state);
    stand_in_find("Nursery", ORIGIN_LAN, 2, 5);
    stand_in_find("Aces", ORIGIN_LAN, 2, 5)->status.rating = 1900;
    sitting->preferences.rating = 1800;
    click(sitting, "Quick Match");
    assert_joins(sitting, ORDER_JOIN_BEST, "Aces");
}

MENU_TEST(with_no_server_quick_match_opens_to_the_lan_only_by_consent)
{
    Sitting *sitting = at_home(state);
    click(sitting, "Quick Match");
    assert_int_equal(sitting->order, ORDER_NONE);
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_FLY_SOLO);

    click(sitting, "Fly, and let them");
    assert_int_equal(sitting->order, ORDER_FLY_ON_LAN);
    assert_int_equal(sitting->preferences.opens_quick_match, CONSENT_UNASKED);

    click(sitting, "Do not ask again");
    click(sitting, "Fly, and let them");
    press(sitting, SDLK_ESCAPE);
    sitting->order = ORDER_NONE;
    click(sitting, "Quick Match");
    assert_int_equal(sitting->order, ORDER_FLY_ON_LAN);

    click(sitting, "Settings");
    click(sitting, "Online");
    click(sitting, "Quick Match");
    press(sitting, SDLK_ESCAPE);
    click(sitting, "Quick Match");
    assert_int_equal(sitting->order, ORDER_FLY_SOLO);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_tells_all_of_its_server_and_the_lans_come_first),
        cmocka_unit_test(a_title_sorts_by_its_column_and_again_reverses_it),
        cmocka_unit_test(ticks_tabs_and_the_words_on_the_screen_filter_the_rows),
        cmocka_unit_test(a_click_joins_and_the_cursor_stays_on_its_server_as_others_arrive),
        cmocka_unit_test(a_neighbour_is_joined_by_its_address_so_that_its_pin_applies),
        cmocka_unit_test(a_star_or_a_gamepad_makes_a_favourite_and_joins_nothing),
        cmocka_unit_test(a_full_list_of_favourites_loses_none_and_says_so),
        cmocka_unit_test(
            a_silent_favourite_goes_by_its_last_name_and_can_be_dropped_and_taken_back),
        cmocka_unit_test(
            every_one_of_ten_thousand_rows_can_be_reached_and_only_those_in_sight_are_touched),
        cmocka_unit_test(an_empty_list_and_a_directory_in_trouble_are_explained),
        cmocka_unit_test(the_search_runs_only_while_it_shows_and_starts_afresh_for_a_new_directory),
        cmocka_unit_test(quick_match_waits_for_answers_then_tries_the_best_and_the_next_best),
        cmocka_unit_test(quick_match_goes_by_the_players_rating),
        cmocka_unit_test(with_no_server_quick_match_opens_to_the_lan_only_by_consent),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
