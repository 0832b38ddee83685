/* Solo play and hosting: an ordinary furball-server, run as a child that this program owns. */
#ifndef CLIENT_APP_SOLO_H
#define CLIENT_APP_SOLO_H

#include "client/replay/spot.h"
#include "common/sys/child.h"
#include "common/sys/files.h"
#include "common/world/match_settings.h"
#include "common/world/secret.h"
#include "proto/link/address.h"
#include "proto/secure/password.h"

/* A match that others may join. */
typedef struct Hosting {
    Name name;
    Password password; /* may be unset */
    Address directory; /* likewise */
    bool is_listed;
    bool has_lobby;
} Hosting;

/* Where a match is recorded, and where bots keep what they learn from that. All zero is nowhere. */
typedef struct Taping {
    const char *folder;
    const char *learned; /* which they fly with even if they learn no more */
    int megabytes_max;
    bool learns;
} Taping;

/* All zero is no server. */
typedef struct Solo {
    Child server;
    EndpointText address; /* on loopback, for the owner to join */
    Secret secret;        /* for ConnectionSetup */
} Solo;

/* All return once the server listens. Call solo_stop whatever happens. */

/* A match that begins at once, on a free port that only this machine can reach. It keeps the
 * player's career from one game to the next, if it can. */
bool solo_start(Solo *solo, MatchSettings settings, Taping taping, Error *error);

/* The same, from a moment of a recording, with its jet waiting for the player. */
bool solo_resume(Solo *solo, const ReplaySpot *spot, Taping taping, Error *error);

/* On every address: at the default port or, if that is taken, at any. */
bool solo_host(Solo *solo, MatchSettings settings, const Hosting *hosting, Taping taping,
               Error *error);

/* As solo_start, for a lesson. It is not recorded. */
bool solo_teach(Solo *solo, MatchSettings settings, const Path *lesson, Error *error);

void solo_stop(Solo *solo);

#endif
