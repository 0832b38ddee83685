/* What a directory, servers and clients say to each other, one datagram at a time.
 * docs/directory.md has the exchanges. */
#ifndef PROTO_MEETING_POSTCARD_H
#define PROTO_MEETING_POSTCARD_H

#include "proto/link/envelope.h"
#include "proto/link/status.h"
#include "proto/secure/signet.h"

#define HEARTBEAT_INTERVAL_S 15.0 /* which also keeps a router's mapping alive */

enum {
    POSTCARD_BYTES_MAX = 1200,

    /* A request is padded to this, which a cookie is shorter than. */
    REQUEST_BYTES_MIN = 64,

    PAGE_ENTRIES_MAX = 24,
};

/* The numbers are on the wire: add new kinds at the end. */
typedef enum PostcardKind {
    POSTCARD_HEARTBEAT,  /* server to directory, signed */
    POSTCARD_FAREWELL,   /* server to directory, signed */
    POSTCARD_CONSENT,    /* server to directory, signed: relay this visitor */
    POSTCARD_PAGE_ASKED, /* client to directory */
    POSTCARD_CALL,       /* client to directory: introduce me */
    POSTCARD_COOKIE,     /* answers any of the above whose cookie is not good */
    POSTCARD_RECEIPT,    /* answers a heartbeat */
    POSTCARD_PROBE,      /* so does this, from another port */
    POSTCARD_VISITOR,    /* directory to server */
    POSTCARD_PAGE,
    POSTCARD_DIRECTIONS, /* answers a call */
    POSTCARD_PUNCH,      /* server to visitor */
    POSTCARD_KIND_COUNT,
} PostcardKind;

typedef struct Heartbeat {
    bool is_listed;
    uint16_t public_port; /* where strangers should reach it; 0 for the one that it sends from */
    uint32_t proof;       /* of the last probe */
    uint16_t ping_ms;     /* to the directory */
    ServerStatus status;  /* sent only if it is listed */
} Heartbeat;

typedef struct Enrolment {
    bool is_accepted;
    bool is_open; /* a probe has got through */
    bool relays;
    Endpoint endpoint; /* as the directory gives it out */
} Enrolment;

typedef struct Visitor {
    Ticket ticket;
    Endpoint endpoint;
    bool wants_relay;
} Visitor;

/* A place in the list, which runs from most people to fewest, then by fingerprint. */
typedef struct ListMark {
    bool is_set; /* or else it is the beginning, or in a page the end */
    uint16_t people;
    Fingerprint fingerprint;
} ListMark;

typedef struct PageEntry {
    Endpoint endpoint;
    bool is_open;
    uint16_t ping_ms; /* to the directory */
    ServerStatus status;
} PageEntry;

typedef struct ListPage {
    ListMark next;
    size_t bits; /* that page_add has used; not sent */
    uint8_t count;
    PageEntry entries[PAGE_ENTRIES_MAX];
} ListPage;

typedef struct Call {
    Fingerprint fingerprint;
    bool wants_relay;
} Call;

typedef enum CallOutcome {
    CALL_UNKNOWN,
    CALL_INTRODUCED,
    CALL_RELAY_OFF,
    CALL_RELAY_FULL,
    CALL_RELAY_ASKED, /* of the server, which has yet to consent */
    CALL_RELAYED,
    CALL_OUTCOME_COUNT,
} CallOutcome;

typedef struct Directions {
    CallOutcome outcome;
    Endpoint endpoint;
} Directions;

typedef struct Postcard {
    PostcardKind kind;
    uint32_t cookie; /* in a request; the next one to use in a cookie, a receipt and directions */

    /* The asker's random number, which replies repeat. A call's is also its ticket. */
    uint64_t token;

    PublicKey key; /* the server's if it is signed, and the directory's in a cookie */
    union {
        Heartbeat heartbeat;
        Ticket consent;
        ListMark after;
        Call call;
        Enrolment receipt;
        uint32_t proof;
        Visitor visitor;
        ListPage page;
        Directions directions;
    };
} Postcard;

static inline bool postcard_is_request(PostcardKind kind)
{
    return kind <= POSTCARD_CALL;
}

/* `signet` is for the signed kinds, and else NULL. */
void postcard_send(Mailbox mailbox, Endpoint to, Postcard *card, const Signet *signet);

/* Any bytes are safe. It checks no signature: see signet_verify. */
bool postcard_read(Bytes datagram, Postcard *card);

/* False, with the page unchanged, if it would no longer fit a datagram. */
bool page_add(ListPage *page, const PageEntry *entry);

/* A directory may send us only to one machine, and to none nearer to us than it is itself. */
bool directory_may_name(Endpoint directory, Endpoint target);

#endif
