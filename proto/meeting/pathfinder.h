/* Finds a way to the server of an invite: straight there, through a hole that the directory helps
 * to punch, or through its relay. It tries all that it knows at once, and takes the first at which
 * the right server answers. */
#ifndef PROTO_MEETING_PATHFINDER_H
#define PROTO_MEETING_PATHFINDER_H

#include "proto/link/udp.h"
#include "proto/meeting/invite.h"

typedef struct Pathfinder Pathfinder;

typedef enum Way {
    WAY_SOUGHT,
    WAY_NONE,
    WAY_DIRECT,
    WAY_RELAYED,
} Way;

/* The invite has a fingerprint. The mailbox is that of the socket which will play, as routers know
 * no other. NULL when memory runs out. */
Pathfinder *pathfinder_create(const Invite *invite, Mailbox mailbox, double now_s);
void pathfinder_destroy(Pathfinder *pathfinder);

/* Decides within 9 s, if it is called twice a second or more. Go on calling it in play, since a
 * relay must be asked again and again. */
Way pathfinder_update(Pathfinder *pathfinder, double now_s);

/* Any bytes are safe. */
void pathfinder_hear(Pathfinder *pathfinder, Endpoint sender, Bytes datagram);

/* What to dial, once there is a way. */
Endpoint pathfinder_endpoint(const Pathfinder *pathfinder);

/* Why there is none, as a phrase. */
Error pathfinder_trouble(const Pathfinder *pathfinder);

#endif
