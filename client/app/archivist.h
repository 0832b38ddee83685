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

/* Names the match in hand in the menu's spot, unless that names a file. False if the order must
 * wait for a download, or has failed, which the menu then reports. */
bool archivist_find(Archivist *archivist, Session *session, const Scene *scene, Order order);

void archivist_toggle_keep(Archivist *archivist, Session *session, const Scene *scene);
void archivist_save(Archivist *archivist);

#endif
