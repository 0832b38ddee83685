/* Puts into a view the things that belong with a jet: missiles near the own one, and flags. */
#ifndef CLIENT_SESSION_PLACING_H
#define CLIENT_SESSION_PLACING_H

#include "proto/wire/snapshot.h"

/* The own jet is drawn `lag_s` ahead of everything else. So that a missile still leaves its wing,
 * or comes right up to its tail, one that is near it is carried ahead by as much. */
void place_missiles(View *view, float lag_s);

/* Call once the view has its contacts. */
void place_flags(View *view, const Snapshot *snapshot);

#endif
