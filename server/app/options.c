#include "server/app/options.h"

#include <math.h>

#include "common/assets/match_flags.h"
#include "common/sys/log.h"

enum {
    PEERS_PER_ADDRESS_DEFAULT = 32,
    SPECTATORS_DEFAULT = 8,
};

enum {
    IDLE_PAUSE,
    IDLE_PLAY,
    IDLE_COUNT,
};

static const char *const IDLE_NAMES[IDLE_COUNT] = {[IDLE_PAUSE] = "pause", [IDLE_PLAY] = "play"};

enum {
    THOUGHTS_OFF,
    THOUGHTS_ON,
    THOUGHTS_COUNT,
};

static const char *const THOUGHTS_NAMES[THOUGHTS_COUNT] = {
    [THOUGHTS_OFF] = "off", [THOUGHTS_ON] = "on"};

static bool parse_ip(const char *text, void *target)
{
    return ip_parse(text, target);
}

bool server_options_parse(ServerOptions *options, int argc, char *const *argv, int *exit_status)
{
    *options = (ServerOptions){
        .host.name = {"Furball"},
        .host.spectators_max = SPECTATORS_DEFAULT,
        .endpoint.ip = IP_ANY,
        .peers_per_address = PEERS_PER_ADDRESS_DEFAULT,
        .seconds = HUGE_VAL,
    };
    int port = DEFAULT_PORT;
    int idle = IDLE_PAUSE;
    int thoughts = THOUGHTS_OFF;

    Command command = {
        .name = "furball-server",
        .summary = "Hosts Furball matches, with bots in the empty seats.",
        .footer = "furball-server status HOST:PORT asks a running server what it is playing.",
        .reads_environment = true,
    };
    match_flags_add(&command, &options->host.match);

    const Flag flags[] = {
        flag_name("name", &options->host.name, "the server's name; default Furball"),
        flag_choice("idle", &idle, IDLE_NAMES, IDLE_COUNT,
                    "what bots do while no person is on; default pause"),
        flag_int("spectators", &options->host.spectators_max, 0, SPECTATORS_MAX,
                 "how many may watch with no seat, and see every jet; default 8"),
        flag_choice("thoughts", &thoughts, THOUGHTS_NAMES, THOUGHTS_COUNT,
                    "whether spectators are told what bots think; default off"),
        flag_custom("bind", "ADDRESS", parse_ip, &options->endpoint.ip,
                    "an IPv4 address of this machine, such as 127.0.0.1",
                    "the IPv4 address to listen on; default every one"),
        flag_int("port", &port, 0, PORT_MAX, "the UDP port, or 0 for a free one; default 27460"),
        flag_int("per-address", &options->peers_per_address, 1, PEERS_MAX,
                 "connections from one address, loopback aside; default 32"),
        flag_text("data", "DIR", &options->data_folder,
                  "the folder for the server's own files; made if missing"),
        flag_seconds(&options->seconds, "stop after N s, and print the figures of the run"),
        flag_switch("json", &options->json, "print those figures as JSON"),
        flag_switch("print-port", &options->print_port, "print the port once listening"),
        flag_switch("owned", &options->is_owned,
                    "print the port, then a secret that lets its holder control the match"),
        flag_switch("lobby", &options->host.match.has_lobby,
                    "each match waits in a lobby for the owner to start it"),
        flag_switch("quiet", &options->quiet, "log errors only"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    if (!command_parse(&command, argc, argv, exit_status)) {
        return false;
    }

    if (options->host.match.has_lobby && !options->is_owned) {
        log_error("--lobby needs --owned, or nobody could start a match");
        *exit_status = EXIT_USAGE;
        return false;
    }

    options->endpoint.port = (uint16_t)port;
    options->host.pause_when_idle = idle == IDLE_PAUSE;
    options->host.shares_thoughts = thoughts == THOUGHTS_ON;
    return true;
}
