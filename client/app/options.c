#include "client/app/options.h"

#include <stdlib.h>
#include <string.h>

#include "common/assets/assets.h"
#include "common/assets/match_flags.h"
#include "common/sys/log.h"
#include "proto/link/address.h"

#define SIZE_RULE "WIDTHxHEIGHT, from 320x240 to 8192x8192"

enum {
    WIDTH_DEFAULT = 1280,
    HEIGHT_DEFAULT = 720,
};

static bool parse_address(const char *text, void *target)
{
    Address address;
    *(const char **)target = text;
    return address_parse(text, &address);
}

static bool parse_trust(const char *text, void *target)
{
    Trust *trust = target;
    trust->has_key = key_parse(text, &trust->key);
    return trust->has_key;
}

static bool parse_size(const char *text, void *size)
{
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    if (*end != 'x' && *end != 'X') {
        return false;
    }

    const long height = strtol(end + 1, &end, 10);
    if (*end != '\0' || width < WINDOW_WIDTH_MIN || width > WINDOW_SIDE_MAX ||
        height < WINDOW_HEIGHT_MIN || height > WINDOW_SIDE_MAX) {
        return false;
    }
    *(WindowSize *)size = (WindowSize){(int)width, (int)height};
    return true;
}

static bool same_match(MatchSettings a, MatchSettings b)
{
    const MatchWords a_words = match_flags_spell(a);
    const MatchWords b_words = match_flags_spell(b);
    return memcmp(a_words.words, b_words.words, sizeof a_words.words) == 0;
}

static bool check_aircraft(const char *id, const Catalog *catalog, Error *error)
{
    if (id == NULL || catalog_find_aircraft(catalog, id) >= 0) {
        return true;
    }

    const char *ids[AIRCRAFT_MAX];
    for (int i = 0; i < catalog->aircraft_count; i++) {
        ids[i] = catalog->aircraft[i].id.text;
    }
    error_set(error, "--aircraft must be ");
    error_append_choices(error, ids, catalog->aircraft_count);
    return false;
}

/* The solo server would refuse an unknown map or aircraft too, but only once a window had opened.
 */
static int check_solo(Options *options)
{
    Catalog catalog;
    Error error;
    const bool is_loaded = assets_load(&catalog, &error);
    if (is_loaded && match_flags_check(&options->match, &catalog, &error) &&
        check_aircraft(options->aircraft, &catalog, &error)) {
        return EXIT_SUCCESS;
    }
    log_error("%s", error.text);
    return is_loaded ? EXIT_USAGE : EXIT_FAILURE;
}

static bool asks_for_flight(const Options *options)
{
    return options->address != NULL || options->spectates || options->autopilot ||
           options->aircraft != NULL || options->team != TEAM_NONE || options->seconds > 0 ||
           options->screenshot != NULL || options->json;
}

/* NULL if the flags go together. */
static const char *conflict_in(const Options *options, bool sets_match)
{
    const bool connects = options->address != NULL;
    if (connects && sets_match) {
        return "--connect takes neither --solo nor match flags: its server sets the match";
    }
    if (options->spectates &&
        (options->autopilot || options->aircraft != NULL || options->team != TEAM_NONE)) {
        return "--spectate takes no --aircraft, --team or --autopilot: a spectator has no jet";
    }
    return options->trust.has_key && !connects ? "--trust needs --connect, to say whose key it is"
                                               : NULL;
}

bool options_parse(Options *options, int argc, char *const *argv, int *exit_status)
{
    *options = (Options){.size = {WIDTH_DEFAULT, HEIGHT_DEFAULT}};
    bool solo = false;
    int quality = QUALITY_AUTO;
    int team = TEAM_NONE;

    Command command = {
        .name = "furball",
        .summary = "A jet dogfight. Opens its home screen, unless a flag asks for a flight.",
        .footer = "The flags from --mode on set up a solo match.",
    };
    const Flag flags[] = {
        flag_switch("solo", &solo, "play against bots on this machine, at once"),
        flag_custom("connect", "HOST[:PORT]", parse_address, &options->address, ADDRESS_RULE,
                    "join a server"),
        flag_password(&options->password, "for --connect, or else for hosting from the menu"),
        flag_custom("trust", "KEY", parse_trust, &options->trust, KEY_RULE,
                    "join only if the server has this key, and remember it"),
        flag_text("key", "FILE", &options->key_file, "fly with the pilot key in this file"),
        flag_switch("print-key", &options->prints_key, "print your public key, and exit"),
        flag_switch("spectate", &options->spectates,
                    "take no seat: watch, and see what bots think"),
        flag_name("name", &options->name, "your callsign; default the saved one"),
        flag_text("aircraft", "NAME", &options->aircraft,
                  "what you fly first; default the saved one"),
        flag_choice("team", &team, TEAM_NAMES, TEAM_COUNT,
                    "your side; none leaves it to the match"),
        flag_custom("size", "WxH", parse_size, &options->size, SIZE_RULE,
                    "of the window; default 1280x720"),
        flag_choice("quality", &quality, QUALITY_NAMES, QUALITY_COUNT,
                    "for this run; auto is the saved setting"),
        flag_switch("autopilot", &options->autopilot, "let the chaser bot fly your jet"),
        flag_text("screenshot", "FILE.png", &options->screenshot, "save the last frame"),
        flag_seconds(&options->seconds, "stop after N s in the air, and print the frame rate"),
        flag_switch("json", &options->json, "print the result as JSON"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    match_flags_add(&command, &options->match);
    const MatchSettings untouched = options->match;

    if (!command_parse(&command, argc, argv, exit_status)) {
        return false;
    }
    options->quality = (Quality)quality;
    options->team = (Team)team;
    const bool sets_match = solo || !same_match(options->match, untouched);
    options->opens_home = !sets_match && !asks_for_flight(options) && !options->prints_key;

    const char *conflict = conflict_in(options, sets_match);
    if (conflict != NULL) {
        log_error("%s", conflict);
        *exit_status = EXIT_USAGE;
        return false;
    }
    if (options->address == NULL) {
        *exit_status = check_solo(options);
    }
    return *exit_status == EXIT_SUCCESS;
}
