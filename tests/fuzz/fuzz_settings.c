/* The settings of game and server, the small files beside them, and other programs' replies. */
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "client/connection/pins.h"
#include "client/replay/saved_match.h"
#include "client/settings/preferences_json.h"
#include "common/assets/debrief_json.h"
#include "proto/pipe/answer.h"
#include "proto/secure/key_file.h"
#include "server/app/options.h"
#include "server/fleet/agones.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/debriefs.h"

#define KEY_DIGITS_TEXT "\"00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff\""

typedef enum Verb {
    VERB_PREFERENCES,
    VERB_SERVER_CONFIG,
    VERB_KEY,
    VERB_PIN,
    VERB_SAVED_MATCH,
    VERB_DEBRIEF,
    VERB_PILOT_ANSWER,
    VERB_AGONES_REPLY,
    VERB_COUNT,
} Verb;

/* What the game accepts, it must be able to save and to read again. */
static void read_preferences(Step step)
{
    static Preferences preferences;
    if (preferences_parse(step_json(step), &preferences, &(Error){0})) {
        char *text = preferences_print(&preferences);
        const JsonSource saved = {"saved", text, strlen(text)};
        assert_true(preferences_parse(saved, &preferences, &(Error){0}));
        free(text);
    }
}

static void read_server_config(Step step)
{
    static ServerOptions options;
    const Path path = fuzz_file("server.json", step.bytes);
    char *const argv[] = {"furball-server", NULL};
    options = (ServerOptions){0};
    server_options_reread(&(Run){1, argv, .config = path.text}, &options, &(Error){0});
}

static void read_key(Step step)
{
    key_file_read(fuzz_file("pilot.key", step.bytes).text, &(KeyPair){0}, &(Error){0});
}

static void read_pin(Step step)
{
    fuzz_file("den_1.json", step.bytes);
    assert_int_not_equal(
        pin_read(fuzz_folder().text, &(Address){"den", 1}, &(PublicKey){0}, &(Error){0}), PIN_NONE);
}

static void read_saved_match(Step step)
{
    fuzz_file(SAVED_MATCH_NOTE, step.bytes);
    saved_match_read(&(SavedMatch){0}, fuzz_folder().text, &(Error){0});
}

static void read_debrief(Step step)
{
    static PilotDebrief debrief;
    debrief_from_json(step_json(step), &debrief, &(ChatText){0}, &(Error){0});
}

static void read_pilot_answer(Step step)
{
    Answer answer;
    if (answer_parse(step_json(step), &answer, &(Error){0}) && answer.has_aim) {
        assert_true(fabsf(glms_vec3_norm(answer.aim) - 1) < 0.01F);
    }
}

static void read_agones_reply(Step step)
{
    agones_parse_address(step_json(step), &(Address){0}, &(Error){0});
}

void fuzz_play(Script *script)
{
    static void (*const readers[VERB_COUNT])(Step) = {
        read_preferences, read_server_config, read_key,          read_pin,
        read_saved_match, read_debrief,       read_pilot_answer, read_agones_reply,
    };
    Step step;
    if (script_next(script, &step)) {
        readers[step.verb % VERB_COUNT](step);
    }
}

static void sow_preferences(void)
{
    Preferences preferences = preferences_default();
    Bookmark bookmark = {.name = {"Den"}};
    assert_true(bookmark_parse("example.org", &bookmark, &(Error){0}));
    bookmarks_put(&preferences.favourites, &bookmark, FAVOURITES_MAX);
    trophies_award(&preferences.trophies, &(Name){"flying"}, MEDAL_GOLD);

    char *text = preferences_print(&preferences);
    sow_text(VERB_PREFERENCES, text);
    free(text);
}

static void sow_debrief(void)
{
    const PilotDebrief debrief = debrief_of_a_match();
    cJSON *root = cJSON_CreateObject();
    cJSON_AddItemToArray(cJSON_AddArrayToObject(root, "pilots"), debrief_to_json(&debrief));
    char *text = cJSON_PrintUnformatted(root);
    sow_text(VERB_DEBRIEF, text);
    free(text);
    cJSON_Delete(root);
}

void fuzz_sow(void)
{
    sow_preferences();
    sow_debrief();
    sow_file(VERB_SERVER_CONFIG, TEST_FOLDER "/../packaging/debian/server/server.json");
    sow_text(VERB_SERVER_CONFIG, "{\"admins\": [" KEY_DIGITS_TEXT "], \"learn\": \"on\", "
                                 "\"seed\": 7, \"directory\": \"example.org\", \"data\": \"d\"}");
    sow_text(VERB_KEY, "{\"format\": 1, \"secret\": " KEY_DIGITS_TEXT "}");
    sow_text(VERB_PIN, "{\"format\": 1, \"key\": " KEY_DIGITS_TEXT "}");
    sow_text(VERB_SAVED_MATCH, "{\"version\": 1, \"recording\": \"a\", \"tick\": 9, \"seat\": 0}");
    sow_text(VERB_PILOT_ANSWER, "{\"aim\": [1, 0, 0.5], \"throttle\": 1, \"fire\": true}");
    sow_text(VERB_PILOT_ANSWER, "{\"pitch\": 1, \"roll\": -0.5, \"yaw\": 0, \"flare\": true}");
    sow_text(VERB_AGONES_REPLY, "{\"status\": {\"address\": \"192.0.2.7\", \"ports\": "
                                "[{\"port\": 1}, {\"name\": \"game\", \"port\": 7000}]}}");
}
