/* What a connection does with what its link brings: trust, the server's files, then a session. */
#include "client/connection/connection_parts.h"
#include "proto/wire/message.h"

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
        connection_end(connection, error.text);
        return;
    }

    connection->catalog = catalog;
    const Name *name = &connection->setup.name;
    const Transport transport = link_transport(connection->link);
    connection->session =
        connection->setup.spectates
            ? session_create_spectator(name, catalog, transport, connection->now_s)
            : session_create(name, choice, catalog, transport, connection->now_s);
    if (connection->session == NULL) {
        connection_end(connection, "out of memory");
    } else if (connection->setup.secret != NULL) {
        session_claim(connection->session, connection->setup.secret);
    }
}

static void begin_fetch(Connection *connection)
{
    connection->fetch =
        fetch_create(connection->setup.depot, link_transport(connection->link), connection->now_s);
    if (connection->fetch == NULL) {
        connection_end(connection, "out of memory");
    }
}

static void resume_session(Connection *connection, const Catalog *catalog)
{
    if (catalog == connection->catalog) {
        session_rejoin(connection->session, link_transport(connection->link), connection->now_s);
    } else {
        connection_end(connection, "the server has started again with other files; join it afresh");
    }
}

void connection_follow_fetch(Connection *connection)
{
    const char *failure = fetch_failure(connection->fetch);
    const Catalog *catalog = fetch_catalog(connection->fetch);
    if (failure != NULL) {
        connection_lose(connection, failure);
    } else if (catalog != NULL) {
        fetch_destroy(connection->fetch);
        connection->fetch = NULL;
        (connection->session == NULL ? begin_session : resume_session)(connection, catalog);
    }
}

/* A refusal is final, also of an attempt to rejoin. */
static void receive_while_fetching(Connection *connection, Packet packet)
{
    Message message;
    if (!message_decode(packet, &message) || message.kind != MESSAGE_GOODBYE) {
        fetch_receive(connection->fetch, packet, connection->now_s);
        connection_follow_fetch(connection);
        return;
    }

    const GoodbyeReason reason = message.goodbye.reason;
    if (reason == GOODBYE_NEEDS_PASSWORD || reason == GOODBYE_WRONG_PASSWORD) {
        connection->hindrance = HINDRANCE_PASSWORD;
    }
    (reason == GOODBYE_SILENT ? connection_lose : connection_dismiss)(
        connection, goodbye_text(&message.goodbye).text);
}

static void receive(Connection *connection, Packet packet)
{
    if (connection->fetch != NULL) {
        receive_while_fetching(connection, packet);
        return;
    }

    const Correction correction = session_receive(connection->session, packet, connection->now_s);
    if (correction.measured && connection->setup.on_correction != NULL) {
        connection->setup.on_correction(connection->setup.context, correction);
    }
    connection_follow_session(connection);
}

static void judge_server(Connection *connection)
{
    const Credentials *credentials = link_credentials(connection->link, 0);
    connection->server_key = credentials->key;

    Error why;
    const Verdict verdict =
        trust_judge(&connection->setup.trust, &connection->invite.server, credentials, &why);
    if (verdict != VERDICT_TRUSTED) {
        connection->hindrance =
            verdict == VERDICT_KEY_CHANGED ? HINDRANCE_KEY_CHANGED : HINDRANCE_NONE;
        connection_end(connection, why.text);
        return;
    }

    /* Only this same server will do for rejoining. */
    connection->setup.trust = (Trust){.has_key = true, .key = credentials->key};
    link_prove(connection->link, &connection->setup.password);
}

void connection_on_event(void *context, LinkEvent event)
{
    Connection *connection = context;
    if (connection->state == SESSION_ENDED || connection->link_is_dead) {
        return;
    }

    switch (event.kind) {
    case LINK_ANSWERED:
        judge_server(connection);
        break;
    case LINK_CONNECTED:
        connection->is_linked = true;
        begin_fetch(connection);
        break;
    case LINK_PACKET:
        receive(connection, event.packet);
        break;
    case LINK_DISCONNECTED:
        connection_lose(connection, "the connection broke");
        break;
    }
}
