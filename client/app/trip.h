/* Where the player is going to fly, as the flags or the menus have said. */
#ifndef CLIENT_APP_TRIP_H
#define CLIENT_APP_TRIP_H

#include "client/app/solo.h"
#include "client/app/studio.h"
#include "client/connection/connection.h"

typedef struct Trip {
    Venue venue;
    Order order;         /* that began it, if the menus did */
    Bookmark server;     /* if the venue is somebody else's */
    MatchSettings match; /* unless the venue is somebody else's */
    ReplaySpot spot;     /* from which a solo match goes on instead, if it has a file */
    bool is_by_flags;
    Path lesson; /* as --lesson names it; empty for a match */
    Password password;
    Trust trust; /* with no pins */
    Solo own_server;

    /* How it went. */
    bool has_arrived; /* in the match */
    Hindrance hindrance;
    PublicKey server_key;
} Trip;

static inline bool trip_is_lesson(const Trip *trip)
{
    return trip->lesson.text[0] != '\0';
}

Trip trip_by_flags(const Options *options);

/* For an order to fly, to host, to join, or to try the last trip again with what it lacked. */
Trip trip_by_order(const Studio *studio, Order order, const Trip *last);

bool trip_resumes(const Trip *trip);

/* Starts a server if the trip needs one. Call trip_end whatever happens. */
bool trip_begin(Trip *trip, const Studio *studio, Error *error);
void trip_end(Trip *trip);

/* It points into the trip and the studio. */
ConnectionSetup trip_setup(const Trip *trip, Studio *studio);

Rules trip_rules(const MatchPlan *plan, const Catalog *catalog);

#endif
