/* The recording of the match in hand: finds it or fetches it, keeps it, and saves a match by it. */
#ifndef CLIENT_APP_ARCHIVIST_H
#define CLIENT_APP_ARCHIVIST_H

#include "client/app/studio.h"
#include "client/replay/download.h"

typedef struct Archivist {
    Studio *studio;
    Venue venue;
    Take take;        /* for the menus */
    ChatText subject; /* the server's name for that recording */

    int debrief_count;
    ChatText debriefed; /* the recording of the last debrief's match */

    Download download;
    ChatText fetched; /* the subject of the download */
    Order wish;       /* to carry out when it is whole */
    double saving_until_s;
} Archivist;

Archivist archivist_create(Studio *studio, Venue venue);

/* Drops what is half fetched. */
void archivist_close(Archivist *archivist);

/* Once a frame. Returns an order that had to wait for a download, or ORDER_NONE. */
Order archivist_update(Archivist *archivist, Session *session, const Scene *scene);

/* Carries out the orders to keep and to save, and returns what is left to do. An order to watch or
 * to fly comes back once the menu's spot names its file, and a host has agreed to end the match. */
Order archivist_obey(Archivist *archivist, Session *session, const Surroundings *around,
                     Order order);

#endif
