/* Solo play and hosting: an ordinary furball-server, run as a child that this program owns. */
#ifndef CLIENT_APP_SOLO_H
#define CLIENT_APP_SOLO_H

#include "common/sys/child.h"
#include "common/world/match_settings.h"
#include "common/world/secret.h"
#include "proto/link/address.h"
#include "proto/secure/password.h"

/* All zero is no server. */
typedef struct Solo {
    Child server;
    EndpointText address; /* on loopback, for the owner to join */
    Secret secret;        /* for ConnectionSetup */
} Solo;

/* Both return once the server listens. Call solo_stop whatever happens. */

/* A match that begins at once, on a free port that only this machine can reach. */
bool solo_start(Solo *solo, MatchSettings settings, Error *error);

/* A match for friends, which opens in a lobby, on this port of every address. The password may
 * be unset. */
bool solo_host(Solo *solo, MatchSettings settings, const Name *name, const Password *password,
               uint16_t port, Error *error);

void solo_stop(Solo *solo);

#endif
