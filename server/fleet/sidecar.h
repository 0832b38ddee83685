/* Tells Agones how this server is doing, from a thread of its own. Only sidecar_close ever waits,
 * and every call but the first accepts NULL. */
#ifndef SERVER_FLEET_SIDECAR_H
#define SERVER_FLEET_SIDECAR_H

#include "proto/link/address.h"

typedef struct Sidecar Sidecar;

/* Leaves NULL when not under Agones. */
bool sidecar_open(Sidecar **sidecar, Error *error);

/* From the main loop, several times a second: health is reported only while these keep coming.
 * The first makes the server ready, and the first person makes it allocated. */
void sidecar_report(Sidecar *sidecar, int people);

/* The public address and port, once known. */
bool sidecar_address(Sidecar *sidecar, Address *address);

/* It has emptied, for good. Agones is being asked to end it, and will send SIGTERM. */
bool sidecar_has_retired(Sidecar *sidecar);

/* Lines for the log, in printable ASCII. */
bool sidecar_next_news(Sidecar *sidecar, Error *line);

/* Waits at most a second, for a call in progress. */
void sidecar_close(Sidecar *sidecar);

#endif
