/* Jets and missiles as the snapshots have told of them, and the receipt that says which arrived. */
#ifndef CLIENT_SESSION_SKY_H
#define CLIENT_SESSION_SKY_H

#include "client/session/track.h"

/* Starts zeroed. */
typedef struct Sky {
    Receipt receipt;
    BodySet followed; /* no other track has anything left to show */
    Track tracks[BODIES_MAX];
} Sky;

/* Takes all of a snapshot or, if it is repeated, stale or unsound, none of it. */
bool sky_accept(Sky *sky, const Snapshot *snapshot, const Catalog *catalog, Instant shown);

/* Fades the blends, and lets go of the bodies that are gone. */
void sky_advance(Sky *sky, Instant shown, float elapsed_s);

/* Fills in the contacts and missiles of a view that has its own jet. */
void sky_show(const Sky *sky, Instant instant, View *view);

#endif
