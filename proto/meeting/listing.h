/* A server as a browser shows it, and the ways to sift, sort and choose among many. */
#ifndef PROTO_MEETING_LISTING_H
#define PROTO_MEETING_LISTING_H

#include "proto/link/status.h"

enum {
    NO_PING = -1,
    NOT_REMEMBERED = -1,
    NO_LISTING = -1,
};

typedef enum Origin {
    ORIGIN_LAN = 1 << 0,
    ORIGIN_FAVOURITE = 1 << 1,
    ORIGIN_RECENT = 1 << 2,
    ORIGIN_DIRECTORY = 1 << 3,
} Origin;

typedef struct Listing {
    unsigned origins; /* a sum of Origins */
    int remembered;   /* which of those given to browser_remember it is, or NOT_REMEMBERED */
    bool has_status;  /* a remembered server may be down */
    ServerStatus status;
    Endpoint endpoint;     /* all zero while unknown */
    int ping_ms;           /* or NO_PING */
    bool ping_is_estimate; /* by way of the directory, as the server has not answered us */
} Listing;

/* All zero lets everything through. */
typedef struct Sieve {
    const char *words; /* or NULL; each must be in the name, the mode or the map, in any case */
    unsigned origins;  /* 0 for any */
    bool hides_full;
    bool hides_empty; /* of people */
    bool hides_locked;
} Sieve;

typedef enum SortKey {
    SORT_PEOPLE, /* most first */
    SORT_NAME,
    SORT_MODE,
    SORT_MAP,
    SORT_BOTS,     /* most first */
    SORT_PING,     /* least first */
    SORT_PASSWORD, /* open ones first */
    SORT_KEY_COUNT,
} SortKey;

extern const char *const SORT_KEY_NAMES[SORT_KEY_COUNT];

/* Servers that have not answered come last, whatever it is. */
typedef struct Sorting {
    SortKey key;
    bool is_reversed;
} Sorting;

/* Fills `rows`, which has room for `count`, with those that pass, in order. Returns how many. */
int listings_arrange(const Listing *listings, int count, Sieve sieve, Sorting sorting,
                     const Listing **rows);

/* Whether this game speaks its protocol. */
bool listing_is_compatible(const Listing *listing);

/* Quick Match: the index of the best server for a pilot of this rating, or NO_LISTING. */
int listings_pick(const Listing *listings, int count, float rating);

#endif
