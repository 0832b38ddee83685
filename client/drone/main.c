/* furball-drone: flies clients with no window against a server, and reports how they fared. */
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "client/drone/swarm.h"
#include "common/assets/match_flags.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "common/sys/stop.h"
#include "proto/pipe/outsider.h"

#define LOOKUP_PATIENCE_S 4.0

enum {
    /* Each has a socket, and a process may usually open 1,024 files. */
    DRONES_MAX = 1000,
};

static bool parse_pilot(const char *text, void *target)
{
    const char **command = target;
    *command = outsider_command(text);
    return *command != NULL || strcasecmp(text, "chaser") == 0;
}

static void print_figures(const SwarmFigures *figures, bool as_json)
{
    const ReportRow rows[] = {
        {"joined", figures->joined, 0},
        {"dropped", figures->dropped, 0},
        {"rejoins", figures->rejoins, 0},
        {"rounds", (double)figures->rounds, 0},
        {"hits", (double)figures->hits, 0},
        {"kills", (double)figures->kills, 0},
        {"deaths", (double)figures->deaths, 0},
        {"snapshots_per_s", figures->snapshots_per_s, 2},
        {"correction_p99_m", figures->correction_p99_m, 4},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}

/* Once, and not by each drone. */
static bool resolve(Invite *invite, Error *error)
{
    Endpoint endpoint;
    if (invite->has_fingerprint) {
        return true;
    }
    if (!address_resolve(&invite->server, LOOKUP_PATIENCE_S, &endpoint, error)) {
        return false;
    }
    invite->server = address_of(endpoint);
    return true;
}

/* Returns whether all joined and stayed. */
static bool fly(SwarmSetup *setup, Invite invite, bool as_json)
{
    Error error;
    if (!depot_load(setup->depot, &error) || !resolve(&invite, &error)) {
        log_error("%s", error.text);
        return false;
    }

    setup->server = invite_text(&invite);
    stop_catch_signals();
    SwarmFigures figures;
    if (!swarm_fly(setup, &figures, &error)) {
        log_error("%s", error.text);
        return false;
    }
    print_figures(&figures, as_json);
    return figures.joined == setup->count && figures.dropped == 0;
}

int main(int argc, char **argv)
{
    Depot depot = {0};
    SwarmSetup setup = {
        .name = {"Drone"},
        .count = 1,
        .seconds = HUGE_VAL,
        .seed = clock_seed(),
        .depot = &depot,
    };
    const char *server = NULL;
    int team = TEAM_NONE;
    bool json = false;

    Command command = {
        .name = "furball-drone",
        .summary = "Flies clients with no window. The server counts them as people.",
        .footer = "Exits 1 unless all joined and stayed.",
    };
    const Flag flags[] = {
        flag_operand("HOST:PORT", &server, "the server, or its invite; the port defaults to 27460"),
        flag_int("count", &setup.count, 1, DRONES_MAX, "clients to fly; default 1"),
        flag_name("name", &setup.name, "their name, numbered if they are several; default Drone"),
        flag_password(&setup.password, "the server's, if it has one"),
        flag_text("aircraft", "NAME", &setup.aircraft, "one of the server's; default f16"),
        flag_choice("team", &team, TEAM_NAMES, TEAM_COUNT, "their side; default none, for either"),
        flag_custom("pilot", "chaser|exec:COMMAND", parse_pilot, &setup.command,
                    "chaser or exec:COMMAND", "who flies them; default chaser"),
        flag_seconds(&setup.seconds, "leave N s after the last has joined; default at Ctrl-C"),
        flag_switch("json", &json, "print the result as JSON"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int exit_status = 0;
    if (!command_parse(&command, argc, argv, &exit_status)) {
        return exit_status;
    }
    setup.team = (Team)team;

    Invite invite;
    Error error;
    if (!invite_parse(server, &invite, &error)) {
        log_error("cannot join '%.100s': %s", server, error.text);
        return EXIT_USAGE;
    }
    const bool all_stayed = fly(&setup, invite, json);
    depot_free(&depot);
    return all_stayed ? EXIT_SUCCESS : EXIT_FAILURE;
}
