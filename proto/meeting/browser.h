/* Gathers servers from the LAN, from the player's memory and from a directory. Nothing blocks but
 * browser_wait. It broadcasts for as long as it is updated. */
#ifndef PROTO_MEETING_BROWSER_H
#define PROTO_MEETING_BROWSER_H

#include "proto/meeting/invite.h"
#include "proto/meeting/listing.h"

enum {
    LISTINGS_MAX = 16384,
    REMEMBERED_MAX = 64,
    NEIGHBOURS_MAX = 256, /* servers on the LAN */
};

typedef struct Browser Browser;

typedef enum Paging {
    PAGING_NONE, /* no directory was named */
    PAGING_UNDER_WAY,
    PAGING_DONE,
    PAGING_FAILED, /* see browser_trouble; what had come stays */
} Paging;

/* `directory` may be NULL. To refresh the directory's list, open another. */
Browser *browser_open(const Address *directory, Error *error);
void browser_close(Browser *browser);

/* An address or an invite, as ORIGIN_FAVOURITE or ORIGIN_RECENT. Call it before the first update.
 * False if it is neither, or there are too many. The same text twice is one server. */
bool browser_remember(Browser *browser, const char *text, Origin origin);

/* Call it every frame. */
void browser_update(Browser *browser, double now_s);

/* Sleeps until a datagram arrives or the time is up. */
void browser_wait(Browser *browser, double timeout_s);

/* A server keeps its place in this array for the browser's life. One that has left the LAN has no
 * origins, and passes no sieve. */
const Listing *browser_listings(const Browser *browser, int *count);

/* Grows whenever a listing changes. */
uint64_t browser_revision(const Browser *browser);

/* Of a long directory only the first servers are pinged unasked: call this for rows in sight. */
void browser_attend(Browser *browser, const Listing *listing);

/* What to join it by, and to remember it as. */
InviteText browser_destination(const Browser *browser, const Listing *listing);

Paging browser_paging(const Browser *browser);

/* A plain sentence, once the paging has failed. */
const char *browser_trouble(const Browser *browser);

/* Whether the best servers have had time to answer, so that Quick Match may choose. True within
 * 3 s, and on a LAN mostly within 1 s. */
bool browser_has_settled(const Browser *browser);

#endif
