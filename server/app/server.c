#include "server/app/server.h"

#include <math.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/histogram.h"
#include "common/sys/log.h"
#include "common/sys/pacer.h"
#include "common/sys/stop.h"
#include "proto/link/link.h"

/* Even asleep it wakes this often, as ENet may have something to send again. */
#define NAP_S 0.25

/* How long it waits, when stopping, for the players to hear why. */
#define FAREWELL_S 0.6

struct Server {
    const ServerOptions *options;
    Link *link;
    Host *host;
    Pacer pacer;
    ServerFigures figures;
    Histogram tick_ms;
};

static void on_event(void *context, LinkEvent event)
{
    const Server *server = context;
    switch (event.kind) {
    case LINK_CONNECTED:
        host_connect(server->host, event.peer);
        break;
    case LINK_PACKET:
        host_receive(server->host, event.peer, event.packet);
        break;
    case LINK_DISCONNECTED:
        host_disconnect(server->host, event.peer);
        break;
    }
}

static ServerStatus describe(void *context)
{
    const Server *server = context;
    const HostStatus now = host_status(server->host);
    ServerStatus status = {
        .name = server->options->host.name,
        .slots = now.slots,
        .humans = now.humans,
        .bots = now.bots,
        .protocol = PROTOCOL_VERSION,
    };
    name_set(&status.mode, MODE_NAMES[now.mode]);
    name_set(&status.map, now.map);
    return status;
}

Server *server_create(const ServerOptions *options, const Catalog *catalog, Error *error)
{
    Server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    server->options = options;

    const LinkHandler handler = {.context = server, .on_event = on_event, .describe = describe};
    server->link = link_listen(options->endpoint, options->peers_per_address, handler, error);
    if (server->link == NULL) {
        free(server);
        return NULL;
    }

    server->host = host_create(&options->host, catalog, link_transport(server->link));
    if (server->host == NULL) {
        error_set(error, "out of memory");
        link_destroy(server->link);
        free(server);
        return NULL;
    }
    return server;
}

void server_destroy(Server *server)
{
    host_destroy(server->host);
    link_destroy(server->link);
    free(server);
}

Endpoint server_endpoint(const Server *server)
{
    return link_endpoint(server->link);
}

static void log_notice(const Server *server, const Notice *notice)
{
    switch (notice->kind) {
    case NOTICE_JOINED:
        log_info("joined: %s", notice->subject.text);
        break;
    case NOTICE_WATCHING:
        log_info("joined as a spectator: %s", notice->subject.text);
        break;
    case NOTICE_LEFT:
        log_info("left: %s", notice->subject.text);
        break;
    case NOTICE_MATCH_BEGAN:
        log_info("match began: %s on %s", notice->subject.text, host_status(server->host).map);
        break;
    case NOTICE_MATCH_WON:
        log_info("match won by: %s", notice->subject.text);
        break;
    case NOTICE_SIDE_WON:
        log_info("match won by the %s side", notice->subject.text);
        break;
    case NOTICE_MATCH_DRAWN:
        log_info("match drawn");
        break;
    }
}

static void log_notices(const Server *server)
{
    Notice notice;
    while (host_next_notice(server->host, &notice)) {
        if (!server->options->quiet) {
            log_notice(server, &notice);
        }
    }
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

static void tick(Server *server, double began_s)
{
    if (server->figures.ticks % TICKS_PER_S == 0) {
        pass_on_pings(server);
    }
    host_tick(server->host);
    link_flush(server->link);
    log_notices(server);

    const double done_s = clock_now_s();
    histogram_add(&server->tick_ms, (done_s - began_s) * 1000);
    server->figures.ticks++;
    server->figures.late_ticks += pacer_advance(&server->pacer, done_s);
}

static void nap(Server *server, double began_s, double end_s)
{
    link_flush(server->link);
    log_notices(server);
    link_wait(server->link, fmin(NAP_S, end_s - clock_now_s()));

    /* A stream of junk wakes it no more than once a tick. */
    server->pacer.due_s = fmax(clock_now_s(), began_s + server->pacer.period_s);
}

static void send_everybody_away(Server *server)
{
    host_shut_down(server->host);
    const double deadline_s = clock_now_s() + FAREWELL_S;
    while (!link_is_idle(server->link) && clock_now_s() < deadline_s) {
        link_flush(server->link);
        link_wait(server->link, server->pacer.period_s);
        link_poll(server->link);
    }
    log_notices(server);
}

ServerFigures server_run(Server *server)
{
    server->pacer = (Pacer){.period_s = 1.0 / TICKS_PER_S, .due_s = clock_now_s()};
    const double end_s = server->pacer.due_s + server->options->seconds;

    /* Packets wait for the tick that needs them: waking for each would double the CPU used. */
    double now_s = clock_now_s();
    while (now_s < end_s && !stop_requested() && !host_is_abandoned(server->host)) {
        link_poll(server->link);
        if (host_is_asleep(server->host)) {
            nap(server, now_s, end_s);
        } else {
            tick(server, now_s);
        }
        clock_sleep_until(fmin(server->pacer.due_s, end_s));
        now_s = clock_now_s();
    }

    server->figures.tick_p99_ms = histogram_percentile(&server->tick_ms, 0.99);
    server->figures.kills = host_status(server->host).kills;
    send_everybody_away(server);
    return server->figures;
}
