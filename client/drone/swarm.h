/* Real clients with no window, each flown by a chaser or an outside pilot. */
#ifndef CLIENT_DRONE_SWARM_H
#define CLIENT_DRONE_SWARM_H

#include "client/connection/depot.h"
#include "common/sys/error.h"
#include "common/world/team.h"
#include "proto/meeting/invite.h"
#include "proto/secure/password.h"

typedef struct SwarmSetup {
    InviteText server;
    Name name;            /* numbered where there are several */
    const char *aircraft; /* or NULL for the default */
    const char *command;  /* of an outside pilot, started for each; or NULL for the chaser */
    Password password;
    Team team;
    int count;
    double seconds; /* from when the last has joined or failed to */
    uint64_t seed;
    Depot *depot;
} SwarmSetup;

typedef struct SwarmFigures {
    int joined;
    int dropped; /* joined, and did not stay to the end */
    int rejoins; /* connections that were lost and made again */
    uint64_t rounds;
    uint64_t hits;
    uint64_t kills;
    uint64_t deaths;
    double snapshots_per_s; /* the mean of each client's rate while connected */
    double correction_p99_m;
} SwarmFigures;

/* Flies until the time is up, none is left or a stop is requested, and logs why any was lost.
 * Fails when an outside pilot does, or memory runs out. */
bool swarm_fly(const SwarmSetup *setup, SwarmFigures *figures, Error *error);

#endif
