/* A host on a socket, a clock and a disk. */
#ifndef SERVER_APP_SERVER_H
#define SERVER_APP_SERVER_H

#include "server/app/resumption.h"

typedef struct Server Server;

/* What a server is given, and that outlives it. */
typedef struct Supplies {
    const Catalog *catalog;
    const Bundle *bundle;
    const Academy *academy;
    const Secret *secret;         /* of its owner, or NULL */
    const Resumption *resumption; /* or NULL */
    const Lesson *lesson;         /* to give in place of matches, or NULL */
} Supplies;

/* The figures of a run. Ticks that were slept through are not counted. */
typedef struct ServerFigures {
    uint64_t ticks;
    uint64_t late_ticks; /* done only after the next was due */
    double tick_p99_ms;  /* of wall time, receiving and sending included */
    HostTotals totals;
} ServerFigures;

/* Opens the data folder, and starts to listen. */
Server *server_create(const ServerOptions *options, Supplies supplies, Error *error);

/* Saves all that can be saved first. */
void server_destroy(Server *server);

Endpoint server_endpoint(const Server *server);

/* Plays until the time is up, a stop is requested, it is drained or the owner leaves, then sends
 * everybody away. */
ServerFigures server_run(Server *server);

#endif
