#include "client/app/options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/assets/assets.h"
#include "common/assets/match_flags.h"
#include "common/assets/syllabus.h"
#include "common/sys/log.h"
#include "proto/meeting/invite.h"
#include "proto/record/recording.h"

#define LINK_OPENING "furball:"
#define SIZE_RULE "WIDTHxHEIGHT, from 320x240 to 8192x8192"
#define REPLAY_AT_MAX_S 86400.0

enum {
    WIDTH_DEFAULT = 1280,
    HEIGHT_DEFAULT = 720,
};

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

static int check_replay(Options *options, double at_s)
{
    RecordingLabel label;
    Error error;
    if (!recording_peek(options->replay, &label, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    options->replay_tick = label.first_tick + (Tick)lround(at_s * TICKS_PER_S);
    return EXIT_SUCCESS;
}

bool options_are_scripted(const Options *options)
{
    return options->seconds > 0 || options->json || options->screenshot != NULL;
}

static bool asks_for_flight(const Options *options)
{
    return options->connects || options->lesson != NULL || options->spectates ||
           options->autopilot || options->aircraft != NULL || options->team != TEAM_NONE;
}

/* NULL if the flags go together. */
static const char *conflict_in(const Options *options, bool sets_match)
{
    const bool connects = options->connects;
    if (options->link != NULL && !options->opens_home) {
        return "a link opens the menus; to fly at once with these flags, give it to --connect";
    }
    if (options->replay != NULL && (sets_match || asks_for_flight(options))) {
        return "--replay takes no flags that set up or join a match: the recording has its own";
    }
    if (connects && sets_match) {
        return "--connect takes neither --solo nor match flags: its server sets the match";
    }
    if (options->lesson != NULL && (connects || sets_match || options->spectates ||
                                    options->aircraft != NULL || options->team != TEAM_NONE)) {
        return "--lesson sets its own match and aircraft, and needs a pilot";
    }
    if (options->spectates &&
        (options->autopilot || options->aircraft != NULL || options->team != TEAM_NONE)) {
        return "--spectate takes no --aircraft, --team or --autopilot: a spectator has no jet";
    }
    return options->trust.has_key && !connects ? "--trust needs --connect, to say whose key it is"
                                               : NULL;
}

static bool begins_link(char *const *argv, int at)
{
    const bool is_link = strncasecmp(argv[at], LINK_OPENING, strlen(LINK_OPENING)) == 0;
    return strcmp(argv[at], "--") == 0 || (is_link && strcmp(argv[at - 1], "--connect") != 0);
}

/* Takes a link off the end of the command line. A stranger wrote it, and a launcher may have split
 * it into words, so nothing from there on is ever read as a flag. */
static bool take_link(Options *options, int *argc, char *const *argv)
{
    int start = 1;
    while (start < *argc && !begins_link(argv, start)) {
        start++;
    }

    const int at = start + (start < *argc && strcmp(argv[start], "--") == 0);
    if (at + 1 < *argc) {
        log_error("a link must be one word, and the last: put flags before it");
        return false;
    }
    options->link = at < *argc ? argv[at] : NULL;
    *argc = start;
    return true;
}

/* Returns the exit status. */
static int check(Options *options, const char *destination, bool sets_match, double at_s)
{
    Error fault;
    if (options->connects && !bookmark_parse(destination, &options->server, &fault)) {
        log_error("--connect: %s", fault.text);
        return EXIT_USAGE;
    }

    const char *conflict = conflict_in(options, sets_match);
    if (conflict != NULL) {
        log_error("%s", conflict);
        return EXIT_USAGE;
    }

    Path path;
    Name id;
    if (options->lesson != NULL && !syllabus_locate(options->lesson, &path, &id, &fault)) {
        log_error("--lesson: %s", fault.text);
        return EXIT_USAGE;
    }
    if (options->replay != NULL) {
        return check_replay(options, at_s);
    }
    if (at_s > 0) {
        log_error("--at needs --replay, to say in which recording");
        return EXIT_USAGE;
    }
    return options->connects ? EXIT_SUCCESS : check_solo(options);
}

bool options_parse(Options *options, int argc, char *const *argv, int *exit_status)
{
    *options = (Options){.size = {WIDTH_DEFAULT, HEIGHT_DEFAULT}};
    if (!take_link(options, &argc, argv)) {
        *exit_status = EXIT_USAGE;
        return false;
    }

    const char *destination = NULL;
    double at_s = 0;
    bool solo = false;
    int quality = QUALITY_AUTO;
    int team = TEAM_NONE;

    Command command = {
        .name = "furball",
        .summary = "A jet dogfight. Opens its home screen, unless a flag asks for a flight.",
        .footer = "The flags from --mode on set up a solo match.\n"
                  "A furball:// invite as the last argument is joined from the home screen.",
    };
    const Flag flags[] = {
        flag_switch("solo", &solo, "play against bots on this machine, at once"),
        flag_text("lesson", "NAME", &options->lesson, "fly this lesson, or FILE.json, at once"),
        flag_text("connect", "INVITE", &destination, "join a server, by invite or HOST[:PORT]"),
        flag_text("replay", "FILE", &options->replay, "watch a recording"),
        flag_number("at", &at_s, 0, REPLAY_AT_MAX_S, "start it this many s in"),
        flag_directory(&options->directory, "list servers, and meet friends, there; it is saved"),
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
        flag_switch("autopilot", &options->autopilot, "let a scripted pilot fly your jet"),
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
    options->connects = destination != NULL;
    const bool sets_match = solo || !same_match(options->match, untouched);
    options->opens_home = !sets_match && !asks_for_flight(options) &&
                          !options_are_scripted(options) && options->replay == NULL &&
                          !options->prints_key;

    *exit_status = check(options, destination, sets_match, at_s);
    return *exit_status == EXIT_SUCCESS;
}
