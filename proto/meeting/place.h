/* An address that is being turned into an endpoint, without blocking. */
#ifndef PROTO_MEETING_PLACE_H
#define PROTO_MEETING_PLACE_H

#include "proto/link/address.h"

/* All zero is nowhere. */
typedef struct Place {
    Lookup *lookup; /* until it ends */
    Endpoint endpoint;
    bool is_found;
    bool is_unknown; /* no host has its name */
} Place;

/* An address that is not set gives nowhere. */
Place place_seek(const Address *address);

/* Returns `is_found`. */
bool place_poll(Place *place);

/* Whether it has been found there. */
bool place_is(const Place *place, Endpoint endpoint);

void place_forget(Place *place);

#endif
