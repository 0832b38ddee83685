/* What the files that make up a browser share. Nothing else includes this. */
#ifndef PROTO_MEETING_BROWSER_PARTS_H
#define PROTO_MEETING_BROWSER_PARTS_H

#include "common/sys/meter.h"
#include "proto/meeting/pager.h"

/* What is kept of a server beside its listing. */
typedef struct Acquaintance {
    bool may_be_pinged; /* its endpoint is known, and no directory has pointed us inward */
    bool has_fingerprint;
    uint16_t ping_serial;
    int unanswered;
    double pinged_s;
    double wanted_until_s;
    uint32_t heard_in_broadcast; /* which one it last answered */
} Acquaintance;

typedef struct Remembered {
    InviteText text;
    Place place;
} Remembered;

struct Browser {
    int socket;
    Pager pager;
    uint64_t revision;
    double now_s;
    double began_s;
    double unsettled_until_s;

    uint64_t broadcast_token;
    uint32_t broadcast_count;
    double broadcast_s;
    int neighbour_count;

    uint64_t ping_token;
    Meter pings;
    Meters pings_by_address;

    int remembered_count; /* they are the first listings */
    Remembered remembered[REMEMBERED_MAX];

    int count;
    Listing listings[LISTINGS_MAX];
    Acquaintance acquaintances[LISTINGS_MAX];
    Fingerprint fingerprints[LISTINGS_MAX]; /* packed, as each newcomer is sought among them */
};

/* browser.c */
void browser_note_status(Browser *browser, int index, const ServerStatus *status);
void browser_unsettle(Browser *browser, double for_s);

/* pings.c. `arrived_s` is by clock_now_s, as a frame's time is too coarse. */
void pings_send(Browser *browser);
void pings_hear(Browser *browser, const Arrival *arrival, double arrived_s);

#endif
