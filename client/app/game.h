/* One visit to a server: the loop from input, through the session, to the screen. */
#ifndef CLIENT_APP_GAME_H
#define CLIENT_APP_GAME_H

#include "client/app/logbook.h"
#include "client/app/trip.h"

typedef enum Ending {
    ENDING_NONE,
    ENDING_LEFT,    /* for the menus */
    ENDING_QUIT,    /* or the options' seconds are up */
    ENDING_CUT_OFF, /* the join failed, or the connection was lost */
    ENDING_BROKEN,  /* the program cannot go on */
} Ending;

/* Makes the trip, from starting its server to stopping it. The last two endings set the error. */
Ending game_play(Studio *studio, Trip *trip, Logbook *logbook, Error *error);

#endif
