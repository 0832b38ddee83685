/* Lays out every menu at every resolution, with the real fonts and the focus on each widget. */
#include <limits.h>
#include <stdio.h>

#include "client/ui/scores.h"
#include "tests/client/sitting.h"
#include "tests/support/crowds.h"

static const Screen IN_FOYER[] = {
    SCREEN_CALLSIGN, SCREEN_HOME,          SCREEN_SINGLE_PLAYER, SCREEN_MULTIPLAYER,
    SCREEN_HANGAR,   SCREEN_SETTINGS,      SCREEN_TROUBLE,       SCREEN_JOINING,
    SCREEN_IDENTITY, SCREEN_HOST_PASSWORD, SCREEN_PASSWORD,      SCREEN_KEY_CHANGED,
    SCREEN_SERVERS,  SCREEN_DIRECTORY,     SCREEN_QUICK_MATCH,   SCREEN_NOBODY_TO_JOIN};
static const Screen IN_MATCH[] = {SCREEN_LOBBY, SCREEN_PAUSE, SCREEN_HANGAR, SCREEN_PARTING,
                                  SCREEN_RESULTS};
static const Screen ONLINE[] = {SCREEN_LOBBY,  SCREEN_PAUSE,          SCREEN_REJOINING,
                                SCREEN_CHAT,   SCREEN_QUICK_MESSAGES, SCREEN_VOTE,
                                SCREEN_PILOTS, SCREEN_LEADERBOARD};

/* Only a name that somebody has made awkward may end in an ellipsis. */
static void check(Sitting *sitting, bool is_awkward)
{
    const char *what = menu_screen_name(&sitting->menu);
    for (int i = 0; i < RESOLUTION_COUNT; i++) {
        sitting->resolution = RESOLUTIONS[i];
        const Claims *claims = look(sitting);
        assert_tidy(claims, RESOLUTIONS[i], what);
        if (!is_awkward) {
            assert_whole(claims, what);
        }
    }
}

/* Each widget may have words of its own to show while it has the focus. */
static void check_each_focus(Sitting *sitting)
{
    look(sitting);
    for (int widget = sitting->menu.kit.widget_count; widget > 0; widget--) {
        check(sitting, false);
        press_pad(sitting, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
}

static void open_in_foyer(Sitting *sitting, Screen screen, const Error *trouble)
{
    menu_switch(&sitting->menu, SCREEN_HOME);
    stand_in()->is_unsettled = screen == SCREEN_QUICK_MATCH;
    if (screen == SCREEN_TROUBLE) {
        menu_report(&sitting->menu, "COULD NOT START", trouble);
    } else {
        menu_open(&sitting->menu, screen);
        sitting->menu.is_refused = true;
    }
}

static void outside_a_match_every_word_is_whole_and_has_its_own_room(void **state)
{
    const Error trouble = {"Could not join localhost:27460: no answer; check that the server runs "
                           "and that its UDP port is open"};
    Sitting *sitting = at_home(state);
    for (int round = 0; round < MODE_COUNT; round++) {
        sitting->preferences.plan.mode = (ModeId)round;
        sitting->preferences.plan.skill = (SkillId)(round % SKILL_ID_COUNT);
        sitting->preferences.aircraft = test_catalog()->aircraft[round % 4].id;
        sitting->preferences.paint = round + 1;
        sitting->preferences.units = (Units)(round % UNITS_COUNT);
        sitting->menu.settings_page = round;
        sitting->menu.browsing.tab = round;
        for (size_t i = 0; i < sizeof IN_FOYER / sizeof IN_FOYER[0]; i++) {
            open_in_foyer(sitting, IN_FOYER[i], &trouble);
            check_each_focus(sitting);
        }
    }
}

static void in_a_match_every_word_is_whole_and_has_its_own_room(void **state)
{
    for (Venue venue = VENUE_SOLO; venue <= VENUE_JOINED; venue++) {
        for (size_t i = 0; i < sizeof IN_MATCH / sizeof IN_MATCH[0]; i++) {
            for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
                Sitting *sitting = in_match(state, venue, IN_MATCH[i]);
                sitting->scene.match.mode = mode;
                sitting->scene.standings[0].is_ready = mode % 2 == 0;
                check_each_focus(sitting);
            }
        }
    }
}

/* As much of the name, over and over, as fits. */
static void fill_with(char *text, size_t size, const Name *name)
{
    text[0] = '\0';
    while (strlen(text) + strlen(name->text) < size) {
        SDL_strlcat(text, name->text, size);
    }
}

static void no_callsign_address_or_message_breaks_a_screen(void **state)
{
    for (int name = 0; name < AWKWARD_NAME_COUNT; name++) {
        Sitting *sitting = at_home(state);
        Preferences *preferences = &sitting->preferences;
        Error trouble;
        fill_with(trouble.text, sizeof trouble.text, &AWKWARD_NAMES[name]);
        fill_with(sitting->menu.address.text, sizeof(InviteText), &AWKWARD_NAMES[name]);
        sitting->around.venue = VENUE_JOINED;
        sitting->server = (Bookmark){sitting->menu.address, AWKWARD_NAMES[name]};
        sitting->menu.server = sitting->server;
        sitting->menu.search_trouble = trouble;
        fill_with(preferences->directory.host, sizeof preferences->directory.host, &(Name){"W"});
        fill_with(sitting->menu.directory.text, sizeof(AddressText), &AWKWARD_NAMES[name]);
        fill_with(sitting->menu.key_path, sizeof sitting->menu.key_path, &AWKWARD_NAMES[name]);
        sitting->menu.key_news = trouble;
        sitting->menu.callsign = AWKWARD_NAMES[name];
        preferences->callsign = AWKWARD_NAMES[name];
        while (stand_in()->count < 100) {
            ServerStatus *status = &stand_in_find("", ORIGIN_DIRECTORY, 0, INT_MAX)->status;
            *status = (ServerStatus){AWKWARD_NAMES[name],          AWKWARD_NAMES[name],
                                     AWKWARD_NAMES[name],          .slots = INT_MAX,
                                     .humans = SEATS_MAX,          .bots = INT_MAX,
                                     .protocol = PROTOCOL_VERSION, .has_password = true};
        }

        for (size_t i = 0; i < sizeof IN_FOYER / sizeof IN_FOYER[0]; i++) {
            open_in_foyer(sitting, IN_FOYER[i], &trouble);
            check(sitting, true);
        }
    }
}

static void crowd(Sitting *sitting, int first_name)
{
    static Catalog catalog;
    crowd_fill(&sitting->scene, MODE_CTF);
    crowd_exaggerate(&sitting->scene, &catalog, first_name);
    for (int map = 0; map < catalog.map_count; map++) {
        catalog.maps[map].name = AWKWARD_NAMES[first_name];
    }
    sitting->around.catalog = &catalog;
    sitting->scene.match.slots = SEATS_MAX;
}

static void no_name_from_a_full_server_breaks_a_screen(void **state)
{
    for (int name = 0; name < AWKWARD_NAME_COUNT; name++) {
        for (size_t i = 0; i < sizeof IN_MATCH / sizeof IN_MATCH[0]; i++) {
            for (Venue venue = VENUE_HOSTED; venue <= VENUE_JOINED; venue++) {
                Sitting *sitting = in_match(state, venue, IN_MATCH[i]);
                crowd(sitting, name);
                check(sitting, true);
            }
        }
    }
}

static void online_every_word_is_whole_and_has_its_own_room(void **state)
{
    for (size_t i = 0; i < SDL_arraysize(ONLINE); i++) {
        for (int kind = 0; kind < MOTION_COUNT - MOTION_MAP; kind++) {
            Sitting *sitting = in_match(state, VENUE_JOINED, ONLINE[i]);
            crowd_fill(&sitting->scene, MODE_TEAMS);
            sitting->menu.proposal.kind = kind;
            if (kind % 2 == 1) {
                crowd_spectate(&sitting->scene, 1);
                crowd_talk(&sitting->scene);
            }
            check_each_focus(sitting);
        }
    }
}

static void no_chat_vote_or_career_breaks_a_screen(void **state)
{
    for (int name = 0; name < AWKWARD_NAME_COUNT; name++) {
        for (size_t i = 0; i < SDL_arraysize(ONLINE); i++) {
            Sitting *sitting = in_match(state, VENUE_HOSTED, ONLINE[i]);
            crowd(sitting, name);
            crowd_talk(&sitting->scene);
            crowd_rant(&sitting->scene, name);
            sitting->menu.draft.words = sitting->scene.society.lines[0].line.words;
            check(sitting, true);

            sitting->scene.society.poll.kind = MOTION_NONE;
            sitting->menu.proposal.kind = name % (MOTION_COUNT - MOTION_MAP);
            check(sitting, true);
        }
    }
}

static void the_fullest_rows_of_the_browser_are_whole(void **state)
{
    Sitting *sitting = at_home(state);
    for (int i = 0; i < 100; i++) {
        Listing *listing =
            stand_in_find("Thursday night dogfights", 1U << (i % 4), SEATS_MAX, 9999);
        name_set(&listing->status.mode, MODE_NAMES[i % MODE_COUNT]);
        listing->status.map = test_catalog()->maps[i % test_catalog()->map_count].id;
        listing->status.slots = SEATS_MAX;
        listing->status.bots = SEATS_MAX;
        listing->status.has_password = true;
        listing->ping_is_estimate = true;
    }
    menu_open(&sitting->menu, SCREEN_SERVERS);
    check(sitting, false);
}

static void a_host_reads_all_of_any_advice_above_a_full_lobby(void **state)
{
    Sitting *sitting = in_match(state, VENUE_HOSTED, SCREEN_LOBBY);
    Publicity *publicity = &sitting->scene.society.publicity;
    crowd_fill(&sitting->scene, MODE_TEAMS);
    for (int i = 0; i < ROUTER_STATE_COUNT * REGISTRATION_COUNT; i++) {
        publicity->router = (RouterState)(i % ROUTER_STATE_COUNT);
        publicity->registration = (Registration)(i / ROUTER_STATE_COUNT);
        check(sitting, false);
    }
}

static void a_crowded_lobby_shows_the_player_and_counts_those_left_out(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_LOBBY);
    crowd_fill(&sitting->scene, MODE_TEAMS);
    sitting->scene.view.seat = SEATS_MAX - 1;
    assert_non_null(reads(sitting, "Foe 255"));
    assert_non_null(reads(sitting, "and 70 more"));
}

static void the_results_buttons_keep_clear_of_a_full_scoreboard(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_RESULTS);
    crowd(sitting, 0);
    for (int i = 0; i < RESOLUTION_COUNT; i++) {
        canvas_begin(sitting->canvas, RESOLUTIONS[i].width_px, RESOLUTIONS[i].height_px);
        scores_draw(sitting->canvas, &sitting->scene);
        menu_show(&sitting->menu, sitting->canvas, &sitting->around);
        assert_tidy(canvas_claims(sitting->canvas), RESOLUTIONS[i], "Results");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outside_a_match_every_word_is_whole_and_has_its_own_room),
        cmocka_unit_test(in_a_match_every_word_is_whole_and_has_its_own_room),
        cmocka_unit_test(no_callsign_address_or_message_breaks_a_screen),
        cmocka_unit_test(no_name_from_a_full_server_breaks_a_screen),
        cmocka_unit_test(online_every_word_is_whole_and_has_its_own_room),
        cmocka_unit_test(no_chat_vote_or_career_breaks_a_screen),
        cmocka_unit_test(the_fullest_rows_of_the_browser_are_whole),
        cmocka_unit_test(a_host_reads_all_of_any_advice_above_a_full_lobby),
        cmocka_unit_test(a_crowded_lobby_shows_the_player_and_counts_those_left_out),
        cmocka_unit_test(the_results_buttons_keep_clear_of_a_full_scoreboard),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
