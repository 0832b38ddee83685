/* One sitting at a replay: the loop from input, through the playback, to the screen. */
#ifndef CLIENT_APP_THEATRE_H
#define CLIENT_APP_THEATRE_H

#include "client/app/ending.h"
#include "client/app/logbook.h"
#include "client/app/studio.h"

/* A match from which the replay was opened, and which must not be neglected meanwhile. */
typedef struct Backstage {
    void *context;
    bool (*tend)(void *context); /* once a frame; false ends the replay */
    Venue venue;
} Backstage;

/* Plays the menu's spot, and then puts the menu back as it was. A file that cannot be played is
 * reported there. `backstage` may be NULL. Only ENDING_BROKEN sets the error. */
Ending theatre_show(Studio *studio, const Backstage *backstage, Logbook *logbook, Error *error);

#endif
