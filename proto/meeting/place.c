#include "proto/meeting/place.h"

#include <stddef.h>

Place place_seek(const Address *address)
{
    if (!address_is_set(address)) {
        return (Place){0};
    }
    Lookup *lookup = lookup_start(address->host);
    return (Place){lookup, {.port = address->port}, .is_unknown = lookup == NULL};
}

bool place_poll(Place *place)
{
    if (place->lookup == NULL) {
        return place->is_found;
    }

    const LookupState state = lookup_poll(place->lookup, &place->endpoint.ip, &(Error){0});
    if (state != LOOKUP_PENDING) {
        place_forget(place);
        place->is_found = state == LOOKUP_FOUND;
        place->is_unknown = !place->is_found;
    }
    return place->is_found;
}

bool place_is(const Place *place, Endpoint endpoint)
{
    return place->is_found && endpoints_match(place->endpoint, endpoint);
}

void place_forget(Place *place)
{
    lookup_end(place->lookup);
    place->lookup = NULL;
}
