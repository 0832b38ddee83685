/* The time between matches: the loop of the menus, over the showroom. */
#ifndef CLIENT_APP_FOYER_H
#define CLIENT_APP_FOYER_H

#include "client/app/trip.h"

/* Goes to the home screen. */
void foyer_enter(Studio *studio);

/* After a trip that the player has left. Returns the order that ended it, if that begins another.
 */
Order foyer_return(Studio *studio, const Trip *trip);

/* Goes to the home screen, by way of asking for a callsign and offering the lessons at the first
 * start. A link that the game was started with is then followed. */
void foyer_welcome(Studio *studio);

/* Says why a trip has failed, over the screen from which it can be tried again. Quick Match goes on
 * instead, and then this may return its next order. */
Order foyer_explain(Studio *studio, const Trip *trip, const Error *reason);

/* Shows the menus until the player gives an order. False if they cannot be drawn. */
bool foyer_wait(Studio *studio, Order *order, Error *error);

#endif
