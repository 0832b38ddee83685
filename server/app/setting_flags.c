#include "server/app/setting_flags.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "common/assets/match_flags.h"
#include "proto/meeting/invite.h"
#include "proto/record/shelf.h"
#include "server/files/homework.h"
#include "server/learn/probation.h"

#define SEPARATORS ", \t"

enum {
    PEERS_PER_ADDRESS_DEFAULT = 32,
    SPECTATORS_DEFAULT = 8,
    IDLE_LIMIT_DEFAULT_S = 120,
    IDLE_LIMIT_MAX_S = 3600,
    NEW_MINUTES_DEFAULT = 20,
    TRIAL_FIGHTS_MIN = 4, /* with fewer, not even winning them all could pass */
    TRIAL_FIGHTS_MAX = 100000,
};

static const char *const IDLE_NAMES[] = {[false] = "play", [true] = "pause"};
static const char *const PRIORITY_NAMES[] = {[false] = "normal", [true] = "idle"};
static const char *const OFF_OR_ON[] = {[false] = "off", [true] = "on"};
static const char *const ON_OR_OFF[] = {"on", "off"};

static_assert(sizeof(LogFormat) == sizeof(int), "a choice is stored as an int");

static bool parse_ip(const char *text, void *target)
{
    return ip_parse(text, target);
}

static void spell_ip(const void *target, FlagText *spelled)
{
    snprintf(spelled->text, sizeof spelled->text, "%s", ip_text(*(const uint32_t *)target).text);
}

Flag flag_ip(const char *name, uint32_t *target, const char *help)
{
    const char *rule = "an IPv4 address of this machine, such as 127.0.0.1";
    return flag_spelled_by(spell_ip, flag_custom(name, "ADDRESS", parse_ip, target, rule, help));
}

Flag flag_log_format(LogFormat *target)
{
    return flag_choice("log-format", (int *)target, LOG_FORMAT_NAMES, LOG_FORMAT_COUNT,
                       "of the lines on standard error; default text");
}

static bool parse_public_address(const char *text, void *target)
{
    return address_parse_or(text, SAME_PORT, target);
}

static bool parse_motd(const char *text, void *target)
{
    return chat_text_set(target, text);
}

static bool parse_path(const char *text, void *target)
{
    Path *path = target;
    return text[0] != '\0' && snprintf(path->text, sizeof path->text, "%s", text) <= PATH_BYTES_MAX;
}

static bool parse_admins(const char *text, void *target)
{
    Admins admins = {0};
    for (text += strspn(text, SEPARATORS); *text != '\0'; text += strspn(text, SEPARATORS)) {
        const size_t length = strcspn(text, SEPARATORS);
        KeyText key;
        snprintf(key.text, sizeof key.text, "%s", text);
        if (length != KEY_DIGITS || admins.count == ADMINS_MAX ||
            !key_parse(key.text, &admins.keys[admins.count++])) {
            return false;
        }
        text += length;
    }
    *(Admins *)target = admins;
    return true;
}

static void spell_admins(const void *target, FlagText *spelled)
{
    const Admins *admins = target;
    for (int i = 0; i < admins->count; i++) {
        const size_t used = strlen(spelled->text);
        snprintf(spelled->text + used, sizeof spelled->text - used, "%s%s", i == 0 ? "" : ",",
                 key_text(&admins->keys[i]).text);
    }
}

static void add_house_rules(Command *command, HouseRules *house)
{
    *house = (HouseRules){
        .name = {"Furball"},
        .pause_when_idle = true,
        .spectators_max = SPECTATORS_DEFAULT,
        .idle_limit_s = IDLE_LIMIT_DEFAULT_S,
        .allows_votes = true,
        .openness = {.is_listed = true},
    };

    const Flag admins = flag_custom("admins", "KEY,...", parse_admins, &house->admins,
                                    "up to 32 keys of " KEY_RULE ", with commas between",
                                    "pilots who may give commands in chat");
    const Flag flags[] = {
        flag_name("name", &house->name, "the server's name; default Furball"),
        flag_checked_text("motd", "TEXT", parse_motd, &house->motd, CHAT_RULE,
                          "the message of the day, for each who joins"),
        flag_either("idle", &house->pause_when_idle, IDLE_NAMES,
                    "what bots do while no person is on; default pause"),
        flag_int("idle-limit", &house->idle_limit_s, 0, IDLE_LIMIT_MAX_S,
                 "seconds after which an idle pilot spectates, or 0 for never; default 120"),
        flag_int("spectators", &house->spectators_max, 0, SPECTATORS_MAX,
                 "how many may watch with no seat, and see every jet; default 8"),
        flag_either("thoughts", &house->shares_thoughts, OFF_OR_ON,
                    "whether spectators are told what bots think; default off"),
        flag_either("coach", &house->forbids_hints, ON_OR_OFF,
                    "whether pilots may have hints in flight; default on"),
        flag_either("votes", &house->allows_votes, OFF_OR_ON,
                    "whether pilots may vote on map, mode, skill and kicks; default on"),
        flag_spelled_by(spell_admins, admins),
        flag_either("listed", &house->openness.is_listed, OFF_OR_ON,
                    "whether browsers show it; its invite works either way; default on"),
        flag_either("upnp", &house->openness.maps_port, OFF_OR_ON,
                    "whether to have the home router open the port; default off"),
    };
    command_add(command, flags, FLAG_COUNT(flags));
}

void curriculum_flags_add(Command *command, Curriculum *curriculum)
{
    *curriculum = (Curriculum){
        .new_minutes_min = NEW_MINUTES_DEFAULT, .trial_fights = PROBATION_FIGHTS, .yields = true};
    const Flag flags[] = {
        flag_checked_text("experience", "FILE|none", parse_path, &curriculum->experience,
                          "the path of a file, or none",
                          "to fly with, or to begin learning from; default the server's own, or "
                          "else the shipped one"),
        flag_int("learn-after", &curriculum->new_minutes_min, 1, HOMEWORK_MINUTES_MAX,
                 "minutes of new fighting, summed over the jets, that start a study; default 20"),
        flag_int("trial-fights", &curriculum->trial_fights, TRIAL_FIGHTS_MIN, TRIAL_FIGHTS_MAX,
                 "of a new experience against the one in use; default 400"),
        flag_either("learn-priority", &curriculum->yields, PRIORITY_NAMES,
                    "normal is for a machine that is never idle; default idle"),
    };
    command_add(command, flags, FLAG_COUNT(flags));
}

static void add_premises(Command *command, Premises *premises)
{
    *premises = (Premises){.ip = IP_ANY,
                           .port = DEFAULT_PORT,
                           .http_ip = IP_NOT_GIVEN,
                           .recordings_mb = SHELF_MB_DEFAULT};
    const Flag public_address = flag_custom(
        "public-address", "HOST[:PORT]", parse_public_address, &premises->public_address,
        ADDRESS_RULE, "where the internet reaches it, for the invite; the port defaults to --port");
    const Flag flags[] = {
        flag_ip("bind", &premises->ip, "the IPv4 address to listen on; default every one"),
        flag_int("port", &premises->port, 0, PORT_MAX,
                 "the UDP port, or 0 for a free one; default 27460"),
        flag_spelled_by(address_spell, public_address),
        flag_directory(&premises->directory, "a directory to register with; default none"),
        flag_ip("http-bind", &premises->http_ip, "the same for HTTP; default that of --bind"),
        flag_int("http-port", &premises->http_port, 0, PORT_MAX,
                 "the TCP port for health, metrics and the leaderboard; default 0, for none"),
        flag_checked_text("data", "DIR", parse_path, &premises->data, "the path of a folder",
                          "holds the key and the leaderboard; default "
                          "~/.local/share/furball/server-PORT"),
        flag_either("record", &premises->records, OFF_OR_ON,
                    "whether to record each match, for its pilots to fetch; default off"),
        flag_checked_text("recordings", "DIR", parse_path, &premises->recordings,
                          "the path of a folder", "where; default recordings/ in the data folder"),
        flag_int("recordings-mb", &premises->recordings_mb, 1, SHELF_MB_MAX,
                 "beyond this size the oldest recordings are removed; default 500"),
        flag_either("learn", &premises->learns, OFF_OR_ON,
                    "whether bots learn from its matches, which it then records; default off"),
        flag_checked_text("learned", "DIR", parse_path, &premises->learned, "the path of a folder",
                          "what they have learned; default experience/ in the data folder"),
    };
    command_add(command, flags, FLAG_COUNT(flags));
    curriculum_flags_add(command, &premises->curriculum);
}

void setting_flags_add(Command *command, ServerOptions *options)
{
    match_flags_add(command, &options->match);
    add_house_rules(command, &options->house);

    options->password = (Password){0};
    options->peers_per_address = PEERS_PER_ADDRESS_DEFAULT;
    options->log_format = LOG_TEXT;
    const Flag flags[] = {
        flag_password(&options->password, "what people must give to join; default none"),
        flag_int("per-address", &options->peers_per_address, 1, PEERS_MAX,
                 "connections from one address, loopback aside; default 32"),
        flag_log_format(&options->log_format),
    };
    command_add(command, flags, FLAG_COUNT(flags));
    add_premises(command, &options->premises);
}
