/* A session joined to a real server over the network. The game and the drone share it. */
#ifndef CLIENT_CONNECTION_CONNECTION_H
#define CLIENT_CONNECTION_CONNECTION_H

#include "client/connection/depot.h"
#include "client/connection/trust.h"
#include "client/session/session.h"

typedef struct Connection Connection;

typedef struct ConnectionSetup {
    const char *address; /* HOST, HOST:PORT or an invite */
    Name name;
    const KeyPair *keys; /* NULL for a throwaway pair */
    Password password;
    Trust trust;                /* its folder outlives the connection */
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

/* What the player could put right, where that is why a join has failed. */
typedef enum Hindrance {
    HINDRANCE_NONE,
    HINDRANCE_PASSWORD,
    HINDRANCE_KEY_CHANGED, /* see connection_server_key */
} Hindrance;

/* Begins to connect. Returns NULL only when memory runs out; other failures end the connection. */
Connection *connection_open(const ConnectionSetup *setup, double now_s);

/* Asks the server to free the seat at once. The connection ends when that is acknowledged. */
void connection_take_leave(Connection *connection, double now_s);

/* Takes leave, if that has not been done, and waits up to 1 s from then to be acknowledged. */
void connection_close(Connection *connection);

/* Receives, flies every tick that has come due, and sends. Never blocks. A connection that is lost
 * in play is made again for up to a minute, and counts as playing meanwhile; an owner's is not. */
void connection_update(Connection *connection, Pilot pilot, double now_s);

SessionState connection_state(const Connection *connection);

/* Once ended: why, as a plain sentence that names the server. */
const char *connection_end_reason(const Connection *connection);

Hindrance connection_hindrance(const Connection *connection);

/* Once the server has answered. */
PublicKey connection_server_key(const Connection *connection);

bool connection_is_rejoining(const Connection *connection);

/* NULL until the server's catalog is complete. */
Session *connection_session(Connection *connection);

#endif
