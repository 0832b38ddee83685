/* A connection's life: finding the server, dialling it, losing it and dialling again. */
#include <stdlib.h>

#include "client/connection/connection_parts.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "proto/wire/message.h"

/* For finding the host and getting a cookie, and as much again for the handshake. */
#define ANSWER_PATIENCE_S 4.0

#define REJOIN_PATIENCE_S 60.0 /* as long as the server keeps the seat */
#define REDIAL_INTERVAL_S 0.5
#define LEAVE_PATIENCE_S 1.0

static void end_with(Connection *connection, const char *opening, const char *cause)
{
    if (connection->state != SESSION_ENDED) {
        error_set(&connection->end_reason, "%s %s: %s",
                  connection->state == SESSION_PLAYING ? opening : "Could not join",
                  connection->title.text, cause);
        connection->state = SESSION_ENDED;
    }
}

void connection_end(Connection *connection, const char *cause)
{
    end_with(connection, "Lost the connection to", cause);
}

void connection_dismiss(Connection *connection, const char *cause)
{
    end_with(connection, "Disconnected from", cause);
}

/* An owner's server is on this machine, and ends with the connection. */
void connection_lose(Connection *connection, const char *cause)
{
    if (connection->state != SESSION_PLAYING || connection->setup.secret != NULL ||
        connection->is_leaving) {
        connection_end(connection, cause);
        return;
    }

    if (!connection->is_rejoining) {
        log_info("Lost the connection to %s; trying to rejoin", connection->title.text);
        connection->is_rejoining = true;
        connection->lost_s = connection->now_s;
    }
    connection->link_is_dead = true;
    session_suspend(connection->session);
}

void connection_follow_session(Connection *connection)
{
    Session *session = connection->session;
    const SessionState state = session_state(session);
    if (state == SESSION_ENDED) {
        (session_was_cut_off(session) ? connection_lose : connection_dismiss)(
            connection, session_end_reason(session));
        return;
    }

    connection->state = state;
    if (connection->is_rejoining && !session_scene(session)->is_rejoining) {
        log_info("Rejoined %s", connection->title.text);
        connection->is_rejoining = false;
    }
}

static bool on_stray(void *context, Endpoint sender, Bytes datagram)
{
    pathfinder_hear(((Connection *)context)->pathfinder, sender, datagram);
    return true;
}

static void begin_seeking(Connection *connection)
{
    const LinkHandler handler = {connection, connection_on_event, .on_stray = on_stray};
    Error error = {"out of memory"};
    connection->link = link_prepare(&connection->keys, handler, &error);
    if (connection->link != NULL) {
        connection->pathfinder = pathfinder_create(
            &connection->invite, link_mailbox(connection->link), connection->now_s);
    }
    connection->seeks_way = connection->pathfinder != NULL;
    if (!connection->seeks_way) {
        connection_lose(connection, error.text);
    }
}

static void follow_pathfinder(Connection *connection)
{
    const Way way = pathfinder_update(connection->pathfinder, connection->now_s);
    if (!connection->seeks_way || way == WAY_SOUGHT) {
        return;
    }

    connection->seeks_way = false;
    connection->dialled_s = connection->now_s;
    const Endpoint endpoint = pathfinder_endpoint(connection->pathfinder);
    Error error = pathfinder_trouble(connection->pathfinder);
    if (way == WAY_NONE || !link_call(connection->link, endpoint, &error)) {
        connection_lose(connection, error.text);
    } else {
        log_info("Reached the match %s %s", way == WAY_RELAYED ? "through the relay at" : "at",
                 endpoint_text(endpoint).text);
    }
}

static void dial_once_found(Connection *connection)
{
    if (connection->invite.has_fingerprint) {
        begin_seeking(connection);
        return;
    }

    Endpoint endpoint = {.port = connection->invite.server.port};
    Error error;
    const LookupState found = lookup_poll(connection->lookup, &endpoint.ip, &error);
    if (found == LOOKUP_FOUND) {
        const LinkHandler handler = {.context = connection, .on_event = connection_on_event};
        connection->link = link_dial(endpoint, &connection->keys, handler, &error);
    }
    if (found != LOOKUP_PENDING && connection->link == NULL) {
        connection_lose(connection, error.text);
    }
}

static void drop_link(Connection *connection)
{
    fetch_destroy(connection->fetch);
    link_destroy(connection->link);
    pathfinder_destroy(connection->pathfinder);
    connection->pathfinder = NULL;
    connection->fetch = NULL;
    connection->link = NULL;
    connection->is_linked = false;
    connection->link_is_dead = false;
}

Connection *connection_open(const ConnectionSetup *setup, double now_s)
{
    Connection *connection = malloc(sizeof *connection);
    if (connection == NULL) {
        return NULL;
    }
    *connection =
        (Connection){.setup = *setup, .now_s = now_s, .dialled_s = now_s, .state = SESSION_JOINING};
    connection->keys = setup->keys != NULL ? *setup->keys : key_pair_create();

    const Invite *invite = &connection->invite;
    Error error;
    if (!invite_parse(setup->address, &connection->invite, &error)) {
        error_set(&connection->end_reason, "Could not join '%.100s': %s", setup->address,
                  error.text);
        text_make_plain(connection->end_reason.text);
        connection->state = SESSION_ENDED;
        return connection;
    }

    connection->title = invite->has_fingerprint || setup->secret != NULL
                            ? (AddressText){"the match"}
                            : address_text(&invite->server);
    connection->setup.trust.has_fingerprint = invite->has_fingerprint;
    connection->setup.trust.fingerprint = invite->fingerprint;
    connection->lookup = invite->has_fingerprint ? NULL : lookup_start(invite->server.host);
    if (!invite->has_fingerprint && connection->lookup == NULL) {
        free(connection);
        return NULL;
    }
    dial_once_found(connection);
    return connection;
}

void connection_take_leave(Connection *connection, double now_s)
{
    if (connection->is_leaving || connection->state == SESSION_ENDED) {
        return;
    }
    connection->is_leaving = true;
    connection->leave_taken_s = now_s;

    if (connection->is_linked) {
        message_send(link_transport(connection->link), 0, &(Message){.kind = MESSAGE_LEAVE});
        link_flush(connection->link);
    } else {
        connection_end(connection, "you have left");
    }
}

void connection_close(Connection *connection)
{
    if (connection == NULL) {
        return;
    }

    connection_take_leave(connection, clock_now_s());
    const double deadline_s = connection->leave_taken_s + LEAVE_PATIENCE_S;
    while (connection->state != SESSION_ENDED && clock_now_s() < deadline_s) {
        link_wait(connection->link, (double)TICK_S);
        link_poll(connection->link);
    }

    session_destroy(connection->session);
    drop_link(connection);
    lookup_end(connection->lookup);
    free(connection);
}

static bool is_alive(const Connection *connection)
{
    return connection->state != SESSION_ENDED && !connection->link_is_dead;
}

static void exchange(Connection *connection, Pilot pilot)
{
    if (connection->link != NULL && is_alive(connection)) {
        link_poll(connection->link);
    }
    if (connection->pathfinder != NULL && is_alive(connection)) {
        follow_pathfinder(connection);
    }
    if (connection->fetch != NULL && is_alive(connection)) {
        fetch_update(connection->fetch, connection->now_s);
        connection_follow_fetch(connection);
    }
    if (connection->session != NULL && is_alive(connection)) {
        session_update(connection->session, pilot, connection->now_s);
        connection_follow_session(connection);
    }
    if (connection->link != NULL) {
        link_flush(connection->link);
    }
}

static void mind_the_time(Connection *connection)
{
    const Reach reach = connection->link == NULL ? REACH_SILENCE : link_reach(connection->link);
    const double patience_s = reach == REACH_SERVER ? 2 * ANSWER_PATIENCE_S : ANSWER_PATIENCE_S;
    const bool is_overdue = !connection->is_linked && !connection->seeks_way &&
                            connection->now_s - connection->dialled_s > patience_s;

    if (connection->is_rejoining && reach == REACH_NOBODY && connection->pathfinder == NULL) {
        connection_end(connection, "the server is no longer running");
    } else if (connection->is_rejoining &&
               connection->now_s - connection->lost_s > REJOIN_PATIENCE_S) {
        connection_end(connection, "the server has been silent for a minute");
    } else if (is_overdue) {
        connection_lose(
            connection,
            connection->link == NULL
                ? "no host of that name was found in time"
                : "no answer; check that the server runs and that its UDP port is open");
    }
}

void connection_update(Connection *connection, Pilot pilot, double now_s)
{
    if (connection->state == SESSION_ENDED) {
        return;
    }

    connection->now_s = now_s;
    if (connection->link == NULL && !connection->is_rejoining) {
        dial_once_found(connection);
    } else if (connection->link == NULL && now_s - connection->dialled_s > REDIAL_INTERVAL_S) {
        connection->dialled_s = now_s;
        dial_once_found(connection);
    }
    exchange(connection, pilot);
    mind_the_time(connection);

    if (!is_alive(connection)) {
        drop_link(connection);
    }
}

SessionState connection_state(const Connection *connection)
{
    return connection->state;
}

const char *connection_end_reason(const Connection *connection)
{
    return connection->end_reason.text;
}

Hindrance connection_hindrance(const Connection *connection)
{
    return connection->hindrance;
}

PublicKey connection_server_key(const Connection *connection)
{
    return connection->server_key;
}

bool connection_is_rejoining(const Connection *connection)
{
    return connection->is_rejoining;
}

Session *connection_session(Connection *connection)
{
    return connection->session;
}
