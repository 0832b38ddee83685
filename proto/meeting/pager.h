/* Reads a directory's list, a page at a time. */
#ifndef PROTO_MEETING_PAGER_H
#define PROTO_MEETING_PAGER_H

#include "proto/meeting/browser.h"
#include "proto/meeting/place.h"
#include "proto/meeting/postcard.h"

typedef struct Pager {
    Address address;
    Place place;
    Mailbox mailbox;
    Paging state;
    Error trouble;

    uint64_t token; /* new for each page */
    uint32_t cookie;
    ListMark bookmark;
    int page_count;
    int ask_count; /* for this page */
    double asked_s;
    int ping_ms; /* the least so far */
} Pager;

/* `directory` may be NULL. */
Pager pager_create(const Address *directory, Mailbox mailbox);

/* Asks for no more pages. */
void pager_stop(Pager *pager);

void pager_update(Pager *pager, double now_s);

/* Any bytes are safe. True if they are the page that was awaited. */
bool pager_hear(Pager *pager, const Arrival *arrival, double arrived_s, ListPage *page);

#endif
