/* The inside of a connection, for the files that make it up. Nothing else includes this. */
#ifndef CLIENT_CONNECTION_CONNECTION_PARTS_H
#define CLIENT_CONNECTION_CONNECTION_PARTS_H

#include "client/connection/connection.h"
#include "client/connection/fetch.h"
#include "proto/link/link.h"
#include "proto/meeting/pathfinder.h"

/* It finds the server, dials it, fetches its catalog, then runs a session. To rejoin, it does all
 * that again, and keeps the session. */
struct Connection {
    ConnectionSetup setup;
    Invite invite;
    AddressText title; /* what messages call the server */
    KeyPair keys;
    PublicKey server_key;
    Lookup *lookup;         /* for a bare address */
    Pathfinder *pathfinder; /* for an invite; it lives as long as the link */
    Link *link;
    Fetch *fetch;
    const Catalog *catalog;
    Session *session;

    double now_s;
    double dialled_s;
    bool seeks_way;
    bool is_linked;    /* the handshake is done */
    bool link_is_dead; /* it cannot be destroyed while it calls us */
    bool is_rejoining;
    double lost_s;
    bool is_leaving;
    double leave_taken_s;

    SessionState state;
    Hindrance hindrance;
    Error end_reason;
};

/* connection.c. It ends by a fault or by the server's will; one that is lost may be made again. */
void connection_end(Connection *connection, const char *cause);
void connection_dismiss(Connection *connection, const char *cause);
void connection_lose(Connection *connection, const char *cause);
void connection_follow_session(Connection *connection);

/* boarding.c */
void connection_on_event(void *context, LinkEvent event);
void connection_follow_fetch(Connection *connection);

#endif
