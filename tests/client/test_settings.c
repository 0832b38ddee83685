#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/settings/settings_file.h"
#include "common/sys/json.h"
#include "tests/support/testing.h"

#define FINGERPRINT "00112233445566778899aabbccddeeff"
#define INVITE "furball://localhost:27460/" FINGERPRINT "?via=localhost:27450"

#define FOLDER_TEST(name) static void name(void **state)

static int make_folder(void **state)
{
    static Path folder;
    folder = (Path){P_tmpdir "/furball-settings-XXXXXX"};
    *state = mkdtemp(folder.text);
    return *state == NULL;
}

static Path path_in(const char *folder, const char *name)
{
    Path path;
    Error error;
    assert_true(path_join(&path, folder, name, &error));
    return path;
}

static FileList listing_of(const char *folder)
{
    FileList listing;
    Error error;
    assert_true(folder_list(folder, "", &listing, &error));
    return listing;
}

static int remove_folder(void **state)
{
    const FileList listing = listing_of(*state);
    for (int i = 0; i < listing.count; i++) {
        remove(path_in(*state, listing.names[i]).text);
    }
    return rmdir(*state);
}

static void write_settings(const char *folder, const char *text)
{
    Error error;
    assert_true(file_replace(path_in(folder, "settings.json").text, text, &error));
}

static void assert_holds(const char *folder, const char *name, const char *wanted)
{
    FileText text;
    Error error;
    assert_true(file_read(path_in(folder, name).text, JSON_BYTES_MAX, &text, &error));
    assert_string_equal(text.bytes, wanted);
    file_text_free(&text);
}

static bool read_settings(const char *folder, Preferences *preferences, Error *error)
{
    SettingsFile file = {0};
    const bool is_sound = settings_open(&file, folder, preferences, error);
    settings_close(&file);
    return is_sound;
}

static void save_settings(const char *folder, const Preferences *preferences)
{
    SettingsFile file = {0};
    Preferences before;
    Error error;
    assert_true(settings_open(&file, folder, &before, &error));
    assert_true(settings_save(&file, preferences, &error));
    settings_close(&file);
}

FOLDER_TEST(every_setting_comes_back_as_it_was_saved)
{
    const Preferences saved = {
        .callsign = {"Żmija \"100%s\""},
        .aircraft = {"mig29"},
        .paint = 3,
        .full_screen = true,
        .quality = QUALITY_MEDIUM,
        .field_of_view_deg = 77,
        .hud_scale = 1.15F,
        .units = UNITS_AVIATION,
        .safe_colours = true,
        .less_shake = true,
        .less_flashing = true,
        .volumes = {0.05F, 0.35F, 0.6F, 0},
        .bindings = bindings_default(),
        .recordings_mb = 75,
        .plan = {MODE_CTF, {"canyons"}, 40, SKILL_ACE},
        .opens_quick_match = CONSENT_GIVEN,
        .directory = {"localhost", 4001},
        .rating = 1517,
        .favourites = {1, {{{INVITE}, {"Żmija's"}}}},
        .recent = {2, {{.destination = {"localhost:1"}}, {.destination = {"127.0.0.1:4000"}}}},
    };
    save_settings(*state, &saved);

    Preferences read;
    Error error;
    assert_true(read_settings(*state, &read, &error));
    assert_string_equal(read.callsign.text, saved.callsign.text);
    assert_string_equal(read.aircraft.text, "mig29");
    assert_true(read.paint == 3 && read.quality == QUALITY_MEDIUM && read.units == UNITS_AVIATION);
    assert_true(read.full_screen && !read.high_dpi && !read.vertical_sync);
    assert_true(read.safe_colours && read.less_shake && read.less_flashing);
    assert_true(read.field_of_view_deg == 77 && read.hud_scale == saved.hud_scale);
    assert_memory_equal(&read.volumes, &saved.volumes, sizeof read.volumes);
    assert_true(read.plan.mode == MODE_CTF && read.plan.bots == 40 && read.plan.skill == SKILL_ACE);
    assert_string_equal(read.plan.map.text, "canyons");
    assert_true(!read.lists_matches && read.opens_quick_match == CONSENT_GIVEN);
    assert_string_equal(address_text(&read.directory).text, "localhost:4001");
    assert_true(!read.records && !read.learns && read.recordings_mb == 75);
    assert_int_equal(read.rating, 1517);
    assert_string_equal(read.favourites.servers[0].destination.text, INVITE);
    assert_string_equal(read.favourites.servers[0].name.text, "Żmija's");
    assert_int_equal(read.recent.count, 2);
    assert_string_equal(read.recent.servers[1].destination.text, "127.0.0.1:4000");
}

FOLDER_TEST(a_short_file_saved_on_windows_is_read_and_left_alone)
{
    const char *const text = "\xEF\xBB\xBF{\r\n  \"Version\": 1,\r\n  \"bots\": 5\r\n}\r\n";
    write_settings(*state, text);

    Preferences read;
    Error error;
    assert_true(read_settings(*state, &read, &error));
    assert_int_equal(read.plan.bots, 5);
    assert_true(read.field_of_view_deg == FIELD_OF_VIEW_DEFAULT_DEG);

    save_settings(*state, &read);
    assert_holds(*state, "settings.json", text);
}

FOLDER_TEST(each_damaged_file_is_kept_aside_and_named_with_its_fault)
{
    static const char *const DAMAGE[][2] = {
        {"", "settings.json"},
        {"{\"version\": 1,\n\"bots\": 5, \"call", "line 2"},
        {"{\"bots\": 5}", "version"},
        {"{\"version\": 2, \"bots\": 5}", "a newer Furball"},
        {"{\"version\": 1, \"bots\": 5, \"hud_scale\": 9}", "hud_scale"},
        {"{\"version\": 1, \"bots\": 5, \"quality\": \"ultra\"}", "medium or high"},
        {"{\"version\": 1, \"bots\": 5, \"callsign\": \"\\u001b[2J\"}", "callsign"},
        {"{\"version\": 1, \"bots\": 5, \"recent_servers\": [\"a:0\"]}", "recent_servers"},
        {"{\"version\": 1, \"favourite_servers\": [{\"address\": \"furball://a/0\"}]}",
         "cut short"},
        {"{\"version\": 1, \"directory\": \"a b\"}", "directory"},
        {"{\"version\": 1, \"bots\": 5, \"ful_screen\": true}", "ful_screen"},
    };
    for (size_t i = 0; i < sizeof DAMAGE / sizeof DAMAGE[0]; i++) {
        char aside[FILE_NAME_BYTES_MAX];
        snprintf(aside, sizeof aside, "settings.damaged-%zu.json", i + 1);
        write_settings(*state, DAMAGE[i][0]);

        Preferences read;
        Error error;
        assert_false(read_settings(*state, &read, &error));
        assert_int_equal(read.plan.bots, preferences_default().plan.bots);
        assert_contains(error.text, path_in(*state, aside).text);
        assert_contains(error.text, DAMAGE[i][1]);
        assert_holds(*state, aside, DAMAGE[i][0]);
        assert_true(read_settings(*state, &read, &error));
    }
}

FOLDER_TEST(saving_never_writes_into_the_old_file)
{
    const char *const old = "{\"version\": 1}";
    write_settings(*state, old);
    assert_int_equal(link(path_in(*state, "settings.json").text, path_in(*state, "old").text), 0);

    Preferences preferences = preferences_default();
    preferences.less_shake = true;
    save_settings(*state, &preferences);
    assert_holds(*state, "old", old);
    assert_int_equal(listing_of(*state).count, 2);

    Preferences read;
    Error error;
    assert_true(read_settings(*state, &read, &error) && read.less_shake);
}

FOLDER_TEST(a_file_that_cannot_be_written_is_named)
{
    SettingsFile file = {0};
    Preferences preferences;
    Error error;
    assert_true(settings_open(&file, *state, &preferences, &error));
    assert_int_equal(mkdir(file.path.text, S_IRWXU), 0);

    preferences.less_shake = true;
    assert_false(settings_save(&file, &preferences, &error));
    assert_contains(error.text, file.path.text);
    assert_int_equal(listing_of(*state).count, 1);
    settings_close(&file);
}

static void visit(Bookmarks *recent, const char *text)
{
    Bookmark server;
    assert_true(bookmark_parse(text, &server, &(Error){0}));
    bookmarks_put(recent, &server, RECENT_SERVERS_MAX);
}

FOLDER_TEST(the_ten_newest_servers_are_kept_once_each)
{
    Preferences preferences = preferences_default();
    for (const char *host = "abcdefghijkdd"; *host != '\0'; host++) {
        visit(&preferences.recent, (char[]){*host, '\0'});
    }
    save_settings(*state, &preferences);

    Preferences read;
    Error error;
    assert_true(read_settings(*state, &read, &error));
    assert_int_equal(read.recent.count, RECENT_SERVERS_MAX);
    for (int i = 0; i < RECENT_SERVERS_MAX; i++) {
        assert_int_equal(read.recent.servers[i].destination.text[0], "dkjihgfecb"[i]);
    }
}

FOLDER_TEST(a_server_is_known_again_by_its_key_or_by_its_address)
{
    write_settings(*state, "{\"version\": 1, \"recent_servers\": [\"localhost\", \"other\"]}");
    Preferences read;
    Error error;
    assert_true(read_settings(*state, &read, &error));

    visit(&read.recent, INVITE);
    visit(&read.recent, "furball://moved/" FINGERPRINT);
    assert_int_equal(read.recent.count, 2);
    assert_string_equal(read.recent.servers[1].destination.text, "other:27460");

    visit(&read.recent, "furball://moved/ffffffffffffffffffffffffffffffff");
    assert_int_equal(read.recent.count, 3);
}

#define IN_FOLDER(name) cmocka_unit_test_setup_teardown(name, make_folder, remove_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(every_setting_comes_back_as_it_was_saved),
        IN_FOLDER(a_short_file_saved_on_windows_is_read_and_left_alone),
        IN_FOLDER(each_damaged_file_is_kept_aside_and_named_with_its_fault),
        IN_FOLDER(saving_never_writes_into_the_old_file),
        IN_FOLDER(a_file_that_cannot_be_written_is_named),
        IN_FOLDER(the_ten_newest_servers_are_kept_once_each),
        IN_FOLDER(a_server_is_known_again_by_its_key_or_by_its_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
