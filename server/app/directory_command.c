/* furball-server directory: a directory on a socket and a clock. */
#include <math.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "common/sys/stop.h"
#include "common/sys/watch.h"
#include "proto/meeting/pager.h"
#include "server/app/journal.h"
#include "server/app/setting_flags.h"
#include "server/app/subcommands.h"
#include "server/directory/directory.h"

#define SWEEP_INTERVAL_S 1.0
#define CHECK_POLL_S 0.05

/* Waking costs more than a heartbeat does, so those wait and are taken together. Nothing waits for
 * a while after a pilot has been served. */
#define GATHERING_S 0.01
#define ALERT_S 0.2

enum {
    SERVERS_PER_ADDRESS_DEFAULT = 32,
    RELAY_KB_PER_S_DEFAULT = 1000,
    ARRIVALS_PER_ROUND_MAX = 1024,
};

typedef struct DirectoryOptions {
    uint32_t ip;
    int port;
    DirectorySettings settings;
    Journal journal;
    double seconds;
    bool json;
    bool checks;
} DirectoryOptions;

static bool parse(DirectoryOptions *options, int argc, char *const *argv, int *exit_status)
{
    *options = (DirectoryOptions){
        .ip = IP_ANY,
        .port = DIRECTORY_PORT,
        .settings = {SERVERS_PER_ADDRESS_DEFAULT, RELAY_KB_PER_S_DEFAULT},
        .seconds = HUGE_VAL,
    };
    Command command = {
        .name = "furball-server directory",
        .summary = "Keeps a list of servers, and helps pilots through home routers to them.",
        .reads_environment = true,
    };
    const Flag flags[] = {
        flag_ip("bind", &options->ip, "the IPv4 address to listen on; default every one"),
        flag_int("port", &options->port, 1, PORT_MAX, "the UDP port; default 27450"),
        flag_int("per-address", &options->settings.per_address, 1, MEMBERS_MAX,
                 "servers from one address; default 32"),
        flag_int("relay-kb-per-s", &options->settings.relay_kb_per_s, 0, RELAY_KB_PER_S_MAX,
                 "what the relay may send, at 25 a pilot, or 0 for no relay; default 1000"),
        flag_log_format(&options->journal.format),
        flag_seconds(&options->seconds, "stop after N s, and print the figures of the run"),
        flag_switch("json", &options->json, "print those figures as JSON"),
        flag_switch("check", &options->checks, "only ask whether one runs at that address"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    if (!command_parse(&command, argc, argv, exit_status)) {
        return false;
    }

    const int kb_per_s = options->settings.relay_kb_per_s;
    if (kb_per_s > 0 && kb_per_s < CIRCUIT_KB_PER_S) {
        log_error("--relay-kb-per-s must be 0, or at least the %d that one pilot needs",
                  CIRCUIT_KB_PER_S);
        *exit_status = EXIT_USAGE;
        return false;
    }
    return true;
}

static bool check(Endpoint endpoint, int socket, Error *error)
{
    endpoint.ip = endpoint.ip == IP_ANY ? ip_loopback() : endpoint.ip;
    const Address address = address_of(endpoint);
    Pager pager = pager_create(&address, udp_mailbox(&socket));
    while (pager.state == PAGING_UNDER_WAY && pager.page_count == 0) {
        pager_update(&pager, clock_now_s());
        watch_for_input(&socket, &(bool){false}, 1, CHECK_POLL_S);
        Arrival arrival;
        if (udp_receive(socket, &arrival)) {
            pager_hear(&pager, &arrival, clock_now_s(), &(ListPage){0});
        }
    }
    pager_stop(&pager);
    *error = pager.trouble;
    return pager.page_count > 0;
}

static uint64_t service_to_pilots(const Directory *directory)
{
    const DirectoryFigures figures = directory_figures(directory);
    return figures.pages + figures.calls + figures.relayed_bytes;
}

/* Returns whether it has emptied the socket. */
static bool take_arrivals(Directory *directory, int socket, double now_s)
{
    Arrival arrival;
    for (int i = 0; i < ARRIVALS_PER_ROUND_MAX; i++) {
        if (!udp_receive(socket, &arrival)) {
            return true;
        }
        directory_receive(directory, arrival.sender, arrival_bytes(&arrival), now_s);
    }
    return false;
}

static void attend(Directory *directory, int socket, double end_s)
{
    double sweep_s = 0;
    double alert_until_s = 0;
    double now_s = clock_now_s();
    while (now_s < end_s && !stop_requested()) {
        watch_for_input(&socket, &(bool){false}, 1, fmin(sweep_s, end_s) - now_s);
        now_s = clock_now_s();

        const uint64_t served = service_to_pilots(directory);
        if (!take_arrivals(directory, socket, now_s) || service_to_pilots(directory) != served) {
            alert_until_s = now_s + ALERT_S;
        }
        if (now_s >= sweep_s) {
            directory_sweep(directory, now_s);
            sweep_s = now_s + SWEEP_INTERVAL_S;
        }
        if (now_s > alert_until_s) {
            clock_sleep_until(now_s + GATHERING_S);
        }
    }
    directory_sweep(directory, now_s);
}

static void print_figures(DirectoryFigures figures, bool as_json)
{
    const ReportRow rows[] = {
        {"servers", figures.servers, 0},
        {"circuits", figures.circuits, 0},
        {"heartbeats", (double)figures.heartbeats, 0},
        {"pages", (double)figures.pages, 0},
        {"calls", (double)figures.calls, 0},
        {"relayed_bytes", (double)figures.relayed_bytes, 0},
        {"refused", (double)figures.refused, 0},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}

static bool run(const DirectoryOptions *options, int front, int side, Error *error)
{
    Directory *directory =
        directory_create(options->settings, udp_mailbox(&front), udp_mailbox(&side));
    if (directory == NULL) {
        return error_set(error, "out of memory");
    }

    const EndpointText address = endpoint_text(udp_endpoint(front));
    const int kb_per_s = options->settings.relay_kb_per_s;
    udp_enlarge(front);
    journal_write(&options->journal, (Event){"started", .address = address.text},
                  "the directory listens on UDP %s, and relays for up to %d pilots in %d kB/s",
                  address.text, kb_per_s / CIRCUIT_KB_PER_S, kb_per_s);
    attend(directory, front, clock_now_s() + options->seconds);

    const DirectoryFigures figures = directory_figures(directory);
    directory_destroy(directory);
    journal_write(&options->journal, (Event){.event = "stopping"},
                  "stopping with %d servers, and %d pilots in the relay", figures.servers,
                  figures.circuits);
    if (options->json || isfinite(options->seconds)) {
        print_figures(figures, options->json);
    }
    return true;
}

static bool listen_and_run(const DirectoryOptions *options, Endpoint endpoint, int side,
                           Error *error)
{
    const int front = udp_open(endpoint, error);
    const bool has_run = front != NO_SOCKET && run(options, front, side, error);
    udp_close(front);
    return has_run;
}

int directory_command(int argc, char *const *argv)
{
    DirectoryOptions options;
    int exit_status = 0;
    if (!parse(&options, argc, argv, &exit_status)) {
        return exit_status;
    }

    stop_catch_signals();
    const Endpoint endpoint = {options.ip, (uint16_t)options.port};
    Error error;
    const int side = udp_open((Endpoint){.ip = options.ip}, &error);
    const bool is_well =
        side != NO_SOCKET && (options.checks ? check(endpoint, side, &error)
                                             : listen_and_run(&options, endpoint, side, &error));
    udp_close(side);
    if (!is_well) {
        journal_fail(options.journal.format, &error);
    }
    return is_well ? EXIT_SUCCESS : EXIT_FAILURE;
}
