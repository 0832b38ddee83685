/* One visit to a server: the loop from input, through the session, to the screen. */
#ifndef CLIENT_APP_GAME_H
#define CLIENT_APP_GAME_H

#include "client/app/ending.h"
#include "client/app/logbook.h"
#include "client/app/trip.h"

/* Makes the trip, from starting its server to stopping it. Being cut off or broken sets the error.
 */
Ending game_play(Studio *studio, Trip *trip, Logbook *logbook, Error *error);

#endif
