/* The REST interface of the Agones sidecar. A call blocks for at most four seconds. */
#ifndef SERVER_FLEET_AGONES_H
#define SERVER_FLEET_AGONES_H

#include <stdatomic.h>

#include "common/sys/json.h"
#include "proto/link/address.h"

typedef struct Agones Agones;

/* Setting `is_cancelled`, from any thread, ends a call within a second. NULL when memory runs
 * out. */
Agones *agones_open(uint16_t port, const atomic_bool *is_cancelled);
void agones_close(Agones *agones);

/* Posts an empty object to a path such as "/ready". */
bool agones_post(Agones *agones, const char *path, Error *error);

/* Where players reach this server: at its port named "game", or else at its first. */
bool agones_find_address(Agones *agones, Address *address, Error *error);

/* The same, from the sidecar's reply. Any bytes are safe. */
bool agones_parse_address(JsonSource reply, Address *address, Error *error);

#endif
