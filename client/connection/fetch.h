/* The first step of a join: gets the server's catalog, by way of the files that the depot lacks.
 * Touches no socket, clock or file. */
#ifndef CLIENT_CONNECTION_FETCH_H
#define CLIENT_CONNECTION_FETCH_H

#include "client/connection/depot.h"
#include "proto/wire/transport.h"

enum {
    /* Asked for and not yet received. This paces the server to what the link carries. */
    FETCH_WINDOW_PIECES = 16,
};

typedef struct Fetch Fetch;

/* Asks for the manifest at once. The depot outlives the fetch. NULL when memory runs out. */
Fetch *fetch_create(Depot *depot, Transport transport, double now_s);
void fetch_destroy(Fetch *fetch);

/* Any bytes are safe. Those that are no valid message are dropped. */
void fetch_receive(Fetch *fetch, Packet packet, double now_s);

/* Gives up on a server that has stalled or is too slow. */
void fetch_update(Fetch *fetch, double now_s);

/* NULL until it has succeeded. The catalog belongs to the depot. */
const Catalog *fetch_catalog(const Fetch *fetch);

/* NULL until it has failed; then why, as a phrase that is safe to log and to draw. */
const char *fetch_failure(const Fetch *fetch);

#endif
