/* A host on a socket and a clock. */
#ifndef SERVER_APP_SERVER_H
#define SERVER_APP_SERVER_H

#include "server/app/options.h"

typedef struct Server Server;

/* The figures of a run. Ticks that were slept through are not counted. */
typedef struct ServerFigures {
    uint64_t ticks;
    uint64_t late_ticks; /* done only after the next was due */
    double tick_p99_ms;  /* of wall time, receiving and sending included */
    uint64_t kills;
} ServerFigures;

/* Starts to listen. The options and the catalog outlive the server. */
Server *server_create(const ServerOptions *options, const Catalog *catalog, Error *error);
void server_destroy(Server *server);

Endpoint server_endpoint(const Server *server);

/* Plays until the time is up, a stop is requested or the owner leaves, then sends everybody away.
 */
ServerFigures server_run(Server *server);

#endif
