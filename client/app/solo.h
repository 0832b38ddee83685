/* Solo play: an ordinary furball-server, run as a child on a free loopback port. */
#ifndef CLIENT_APP_SOLO_H
#define CLIENT_APP_SOLO_H

#include "common/sys/child.h"
#include "common/world/match_settings.h"
#include "proto/link/address.h"

/* All zero is no server. */
typedef struct Solo {
    Child server;
    EndpointText address;
} Solo;

/* Returns once the server listens. Call solo_stop whatever happens. */
bool solo_start(Solo *solo, MatchSettings settings, Error *error);
void solo_stop(Solo *solo);

#endif
