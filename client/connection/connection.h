/* A session joined to a real server over the network. The game and the drone share it. */
#ifndef CLIENT_CONNECTION_CONNECTION_H
#define CLIENT_CONNECTION_CONNECTION_H

#include "client/connection/depot.h"
#include "client/session/session.h"

typedef struct Connection Connection;

typedef struct ConnectionSetup {
    const char *address; /* HOST or HOST:PORT */
    Name name;
    bool spectates;             /* takes no seat, and so no aircraft or side */
    const char *aircraft;       /* an id among the server's aircraft, or NULL for the default */
    const char *liked_aircraft; /* or NULL; the default, if the server has it */
    Team team;                  /* TEAM_NONE leaves it to the match */
    uint8_t paint;              /* below PAINTS */
    const Secret *secret; /* of a server that this program owns, or NULL; outlives the connection */
    Depot *depot;         /* outlives the connection, and holds the catalog of its scenes */

    /* Optional: told of every measured correction. */
    void (*on_correction)(void *context, Correction correction);
    void *context;
} ConnectionSetup;

/* Begins to connect. Returns NULL only when memory runs out; other failures end the connection. */
Connection *connection_open(const ConnectionSetup *setup, double now_s);

/* Takes leave of the server, so that the seat is free at once. */
void connection_close(Connection *connection);

/* Receives, flies every tick that has come due, and sends. Never blocks. */
void connection_update(Connection *connection, Pilot pilot, double now_s);

SessionState connection_state(const Connection *connection);

/* Once ended: why, as a plain sentence that names the server. */
const char *connection_end_reason(const Connection *connection);

/* NULL until the server's catalog is complete. */
Session *connection_session(Connection *connection);

#endif
