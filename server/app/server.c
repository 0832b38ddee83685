/* A server's start, its loop and its end. */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/stop.h"
#include "server/app/station.h"

/* Even asleep it wakes this often, as ENet may have something to send again. */
#define NAP_S 0.25

/* Under a flood the socket is emptied this often. */
#define BAILING_S 0.002

/* How long it waits, when stopping, for the players to hear why. */
#define FAREWELL_S 0.6

enum {
    ROUNDS_EVERY_TICKS = TICKS_PER_S / 10,
};

static ServerStatus describe(void *context)
{
    const Server *server = context;
    const HostStatus now = host_status(server->host);
    ServerStatus status = {
        .name = server->options.house.name,
        .slots = now.slots,
        .humans = now.humans,
        .bots = now.bots,
        .protocol = PROTOCOL_VERSION,
        .rating = (int)lroundf(now.rating),
        .has_password = password_is_set(&server->options.password),
        .fingerprint = key_fingerprint(&server->keys.public),
    };
    name_set(&status.mode, MODE_NAMES[now.mode]);
    name_set(&status.map, now.map);
    return status;
}

static void take_pulse(Server *server)
{
    const HostStatus now = host_status(server->host);
    Pulse *pulse = &server->pulse;
    pulse->taken_s = clock_now_s();
    pulse->status = describe(server);
    pulse->spectators = now.spectators;
    pulse->is_asleep = host_is_asleep(server->host);
    pulse->totals = now.totals;
    pulse->traffic = link_traffic(server->link);
    web_show_pulse(server->web, pulse);
}

static bool open_link_and_host(Server *server, Error *error)
{
    const ServerOptions *options = &server->options;
    const Endpoint endpoint = {options->premises.ip, (uint16_t)options->premises.port};
    const LinkHandler handler = {server, reception_on_event, describe, outreach_on_stray};
    server->link = link_listen(endpoint, &server->keys, handler, error);
    if (server->link == NULL) {
        return false;
    }

    const Resumption *resumption = server->supplies.resumption;
    const HostSettings settings = {
        .house = options->house,
        .match = options->match,
        .academy = server->supplies.academy,
        .awaits_saving = true,
        .secret = server->supplies.secret,
        .bundle = server->supplies.bundle,
        .resumed = resumption == NULL ? NULL : &resumption->moment,
        .resumed_seat = (SeatId)(resumption == NULL ? NO_SEAT : resumption->seat),
        .lesson = server->supplies.lesson,
    };
    server->host = host_create(&settings, server->supplies.catalog, link_transport(server->link));
    return server->host != NULL || error_set(error, "out of memory");
}

static bool open_web(Server *server, Error *error)
{
    const Premises *premises = &server->options.premises;
    server->pulse.started_date_s = clock_date_s();
    server->pulse.key = server->keys.public;
    take_pulse(server);
    if (premises->http_port != 0) {
        const Endpoint endpoint = {premises->http_ip, (uint16_t)premises->http_port};
        server->web = web_open(endpoint, &server->pulse, error);
    }
    return premises->http_port == 0 || server->web != NULL;
}

static void open_for_business(Server *server)
{
    const ServerOptions *options = &server->options;
    const char *data = options->premises.data.text;
    const KeyText key = key_text(&server->keys.public);
    const EndpointText address = endpoint_text(link_endpoint(server->link));
    reload_apply_options(server);
    journal_write(&server->journal, (Event){"started", .key = key.text, .address = address.text},
                  "%s listens on UDP %s with %d seats and seed %" PRIu64 "; its key is %s; %s%s",
                  options->house.name.text, address.text, options->match.slots, options->match.seed,
                  key.text,
                  data[0] == '\0' ? "with no --data it keeps nothing" : "its data are in ", data);

    /* Some shared folders hold no sockets, which is no reason not to play. */
    Error error;
    if (data[0] != '\0' && !counter_listen(&server->counter, data, &error)) {
        journal_write(&server->journal, (Event){"no_admin_socket", .is_error = true},
                      "furball-server admin will not work: %s", error.text);
    }
    schooling_begin(server);
    bookkeeping_find_leaders(server);
    outreach_attend(server);
}

Server *server_create(const ServerOptions *options, Supplies supplies, Error *error)
{
    Server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    server->options = *options;
    server->supplies = supplies;
    server->outreach.beacon = BEACON_DARK;

    /* An owned server shares its input with the game that started it. */
    server->counter = counter_open(!options->run.is_owned);
    server->vault =
        vault_open(options->premises.data.text, &server->keys, &server->gate.bans, error);
    if (server->vault == NULL || !open_link_and_host(server, error) || !open_web(server, error) ||
        !outreach_open(server, error) || !filming_open(server, error) ||
        !schooling_open(server, error)) {
        server_destroy(server);
        return NULL;
    }
    open_for_business(server);
    return server;
}

void server_destroy(Server *server)
{
    if (server->vault != NULL) {
        vault_finish(server->vault);
        bookkeeping_collect(server);
        vault_close(server->vault);
    }
    schooling_close(server);
    recorder_close(server->recorder);
    outreach_close(server);
    counter_close(&server->counter);
    web_close(server->web);
    host_destroy(server->host);
    link_destroy(server->link);
    free(server);
}

Endpoint server_endpoint(const Server *server)
{
    return link_endpoint(server->link);
}

static void pass_on_pings(const Server *server)
{
    for (int peer = 0; peer < PEERS_MAX; peer++) {
        uint32_t ping_ms = 0;
        if (link_ping_ms(server->link, (PeerId)peer, &ping_ms)) {
            host_set_ping(server->host, (PeerId)peer, ping_ms);
        }
    }
}

/* With nothing to do, it waits this long for a command or a datagram. */
static void make_rounds(Server *server, double patience_s)
{
    if (reload_take_request()) {
        reload_settings(server, &(Error){0});
    }
    take_pulse(server);
    outreach_attend(server);
    filming_attend(server);
    schooling_attend(server);

    const int socket = patience_s > 0 ? link_socket(server->link) : -1;
    counter_attend(&server->counter, (Clerk){server, admin_serve}, socket, patience_s);
    reception_follow_host(server);
}

static void tick(Server *server, double began_s)
{
    TickTimes *times = &server->pulse.ticks;
    if (times->count % TICKS_PER_S == 0) {
        pass_on_pings(server);
    }
    if (times->count % ROUNDS_EVERY_TICKS == 0) {
        make_rounds(server, 0);
    }
    host_tick(server->host, server->strain.thrift);
    filming_note_tick(server);
    reception_follow_host(server);
    link_flush(server->link);

    const double done_s = clock_now_s();
    histogram_add(&server->tick_ms, (done_s - began_s) * 1000);
    strain_follow(&server->strain, done_s - server->pacer.due_s);
    tick_times_add(times, done_s - began_s, pacer_advance(&server->pacer, done_s));
}

static void nap(Server *server, double began_s, double end_s)
{
    link_flush(server->link);
    make_rounds(server, fmin(NAP_S, end_s - clock_now_s()));

    /* A trickle of junk wakes it no more than once a tick. */
    server->pacer.due_s = fmax(clock_now_s(), began_s + server->pacer.period_s);
}

/* Packets wait for the tick that needs them, as waking for each would double the CPU used. */
static void rest_until(Server *server, double time_s)
{
    while (link_is_flooded(server->link) && clock_now_s() + 2 * BAILING_S < time_s) {
        clock_sleep_until(clock_now_s() + BAILING_S);
        link_poll(server->link);
    }
    clock_sleep_until(time_s);
}

static void send_everybody_away(Server *server)
{
    journal_write(&server->journal, (Event){.event = "stopping"}, "stopping");
    host_shut_down(server->host);
    reception_follow_host(server);

    const double deadline_s = clock_now_s() + FAREWELL_S;
    while (!link_is_idle(server->link) && clock_now_s() < deadline_s) {
        link_flush(server->link);
        link_wait(server->link, server->pacer.period_s);
        link_poll(server->link);

        /* Somebody may have been in the middle of a handshake. */
        host_shut_down(server->host);
    }
}

/* One that has left its fleet waits to be ended, as leaving by itself would get it restarted. */
static bool must_stop(const Server *server)
{
    return stop_requested() || host_is_abandoned(server->host) ||
           (host_is_drained(server->host) && !sidecar_has_retired(server->outreach.sidecar));
}

ServerFigures server_run(Server *server)
{
    server->pacer = (Pacer){.period_s = 1.0 / TICKS_PER_S, .due_s = clock_now_s()};
    const double end_s = server->pacer.due_s + server->options.run.seconds;

    double now_s = clock_now_s();
    while (now_s < end_s && !must_stop(server)) {
        bookkeeping_collect(server);
        link_poll(server->link);
        if (host_is_asleep(server->host)) {
            nap(server, now_s, end_s);
        } else {
            tick(server, now_s);
        }
        rest_until(server, fmin(server->pacer.due_s, end_s));
        now_s = clock_now_s();
    }

    const ServerFigures figures = {
        .ticks = server->pulse.ticks.count,
        .late_ticks = server->pulse.ticks.late,
        .tick_p99_ms = histogram_percentile(&server->tick_ms, 0.99),
        .totals = host_status(server->host).totals,
    };
    send_everybody_away(server);
    return figures;
}
