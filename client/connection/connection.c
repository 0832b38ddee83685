#include "client/connection/connection.h"

#include <stdlib.h>

#include "client/connection/fetch.h"
#include "proto/link/link.h"

/* For finding the host and being answered by it. Leaves ENet time for four tries. */
#define ANSWER_PATIENCE_S 4.0

/* It looks up the host, dials it, fetches its catalog, then runs a session. */
struct Connection {
    ConnectionSetup setup;
    Address server;
    Lookup *lookup;
    Link *link;
    Fetch *fetch;
    Session *session;

    double opened_s;
    double now_s;
    SessionState state;
    Error end_reason;
};

static void end(Connection *connection, const char *cause)
{
    if (connection->state == SESSION_ENDED) {
        return;
    }
    const bool had_joined = connection->state == SESSION_PLAYING;
    error_set(&connection->end_reason, "%s %s:%d: %s",
              had_joined ? "Lost the connection to" : "Could not join", connection->server.host,
              connection->server.port, cause);
    connection->state = SESSION_ENDED;
}

static void follow_session(Connection *connection)
{
    const SessionState state = session_state(connection->session);
    if (state == SESSION_ENDED) {
        end(connection, session_end_reason(connection->session));
    } else {
        connection->state = state;
    }
}

static int default_aircraft(const ConnectionSetup *setup, const Catalog *catalog)
{
    const char *liked = setup->liked_aircraft;
    const int aircraft = liked == NULL ? -1 : catalog_find_aircraft(catalog, liked);
    return aircraft >= 0 ? aircraft : catalog_default_aircraft(catalog);
}

static bool choose(const ConnectionSetup *setup, const Catalog *catalog, Choice *choice,
                   Error *error)
{
    const int aircraft = setup->aircraft == NULL ? default_aircraft(setup, catalog)
                                                 : catalog_find_aircraft(catalog, setup->aircraft);
    if (aircraft >= 0) {
        *choice = (Choice){(uint8_t)aircraft, setup->team, setup->paint};
        return true;
    }

    const char *ids[AIRCRAFT_MAX];
    for (int i = 0; i < catalog->aircraft_count; i++) {
        ids[i] = catalog->aircraft[i].id.text;
    }
    error_set(error, "the server has no aircraft '%.*s'; choose ", NAME_BYTES_MAX, setup->aircraft);
    error_append_choices(error, ids, catalog->aircraft_count);
    return false;
}

static void begin_session(Connection *connection, const Catalog *catalog)
{
    Choice choice;
    Error error;
    if (!choose(&connection->setup, catalog, &choice, &error)) {
        end(connection, error.text);
        return;
    }

    const Name *name = &connection->setup.name;
    const Transport transport = link_transport(connection->link);
    connection->session =
        connection->setup.spectates
            ? session_create_spectator(name, catalog, transport, connection->now_s)
            : session_create(name, choice, catalog, transport, connection->now_s);
    if (connection->session == NULL) {
        end(connection, "out of memory");
    } else if (connection->setup.secret != NULL) {
        session_claim(connection->session, connection->setup.secret);
    }
}

static void begin_fetch(Connection *connection)
{
    connection->fetch =
        fetch_create(connection->setup.depot, link_transport(connection->link), connection->now_s);
    if (connection->fetch == NULL) {
        end(connection, "out of memory");
    }
}

static void follow_fetch(Connection *connection)
{
    const char *failure = fetch_failure(connection->fetch);
    const Catalog *catalog = fetch_catalog(connection->fetch);
    if (failure != NULL) {
        end(connection, failure);
    } else if (catalog != NULL) {
        fetch_destroy(connection->fetch);
        connection->fetch = NULL;
        begin_session(connection, catalog);
    }
}

static void receive(Connection *connection, Packet packet)
{
    if (connection->fetch != NULL) {
        fetch_receive(connection->fetch, packet, connection->now_s);
        follow_fetch(connection);
        return;
    }

    const Correction correction = session_receive(connection->session, packet, connection->now_s);
    if (correction.measured && connection->setup.on_correction != NULL) {
        connection->setup.on_correction(connection->setup.context, correction);
    }
    follow_session(connection);
}

static void on_event(void *context, LinkEvent event)
{
    Connection *connection = context;
    if (connection->state == SESSION_ENDED) {
        return;
    }

    switch (event.kind) {
    case LINK_CONNECTED:
        begin_fetch(connection);
        break;
    case LINK_PACKET:
        receive(connection, event.packet);
        break;
    case LINK_DISCONNECTED:
        end(connection, "the server closed the connection");
        break;
    }
}

static void dial_once_found(Connection *connection)
{
    Endpoint endpoint = {.port = connection->server.port};
    Error error;
    const LookupState found = lookup_poll(connection->lookup, &endpoint.ip, &error);
    if (found == LOOKUP_FOUND) {
        const LinkHandler handler = {.context = connection, .on_event = on_event};
        connection->link = link_dial(endpoint, handler, &error);
    }
    if (found != LOOKUP_PENDING && connection->link == NULL) {
        end(connection, error.text);
    }
}

Connection *connection_open(const ConnectionSetup *setup, double now_s)
{
    Connection *connection = malloc(sizeof *connection);
    if (connection == NULL) {
        return NULL;
    }
    *connection = (Connection){.setup = *setup, .opened_s = now_s, .state = SESSION_JOINING};

    if (!address_parse(setup->address, &connection->server)) {
        error_set(&connection->end_reason, "Could not join '%.100s': an address is " ADDRESS_RULE,
                  setup->address);
        connection->state = SESSION_ENDED;
        return connection;
    }

    connection->lookup = lookup_start(connection->server.host);
    if (connection->lookup == NULL) {
        free(connection);
        return NULL;
    }
    dial_once_found(connection);
    return connection;
}

void connection_close(Connection *connection)
{
    if (connection == NULL) {
        return;
    }
    if (connection->session != NULL) {
        session_destroy(connection->session);
    }
    fetch_destroy(connection->fetch);
    link_destroy(connection->link);
    lookup_end(connection->lookup);
    free(connection);
}

static void exchange(Connection *connection, Pilot pilot)
{
    link_poll(connection->link);
    if (connection->fetch != NULL) {
        fetch_update(connection->fetch, connection->now_s);
        follow_fetch(connection);
    } else if (connection->session != NULL && connection->state != SESSION_ENDED) {
        session_update(connection->session, pilot, connection->now_s);
        follow_session(connection);
    }
    link_flush(connection->link);
}

void connection_update(Connection *connection, Pilot pilot, double now_s)
{
    if (connection->state == SESSION_ENDED) {
        return;
    }

    connection->now_s = now_s;
    if (connection->link == NULL) {
        dial_once_found(connection);
    } else {
        exchange(connection, pilot);
    }

    const bool is_answered = connection->fetch != NULL || connection->session != NULL;
    if (!is_answered && now_s - connection->opened_s > ANSWER_PATIENCE_S) {
        end(connection,
            connection->link == NULL
                ? "no host of that name was found in time"
                : "no answer; check that the server runs and that its UDP port is open");
    }
    if (connection->state == SESSION_ENDED && connection->link != NULL) {
        link_hang_up(connection->link);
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

Session *connection_session(Connection *connection)
{
    return connection->session;
}
