/* How others can find a server and reach it. */
#ifndef COMMON_WORLD_PUBLICITY_H
#define COMMON_WORLD_PUBLICITY_H

#include <stdbool.h>
#include <stdint.h>

enum {
    INVITE_BYTES_MAX = 639, /* room for two host names of the greatest length */
    ADVICE_BYTES_MAX = 255,
};

/* An invite or an address: what a player gives to join. */
typedef struct InviteText {
    char text[INVITE_BYTES_MAX + 1];
} InviteText;

/* What a host may change while the server runs. */
typedef struct Openness {
    bool is_listed; /* in the browsers of the LAN and the directory; invites work either way */
    bool maps_port; /* on the home router, by UPnP */
} Openness;

/* The numbers of both are on the wire: add new states at the end. */
typedef enum RouterState {
    ROUTER_UNASKED,
    ROUTER_ASKING,
    ROUTER_ABSENT, /* none answers to UPnP */
    ROUTER_REFUSED,
    ROUTER_BEHIND_ANOTHER, /* so its own address is not one of the internet */
    ROUTER_OPEN,
    ROUTER_STATE_COUNT,
} RouterState;

typedef enum Registration {
    REGISTRATION_NONE, /* no directory was named */
    REGISTRATION_ASKING,
    REGISTRATION_UNKNOWN_HOST,
    REGISTRATION_UNANSWERED,
    REGISTRATION_REFUSED,    /* it has too many servers, in all or of this address */
    REGISTRATION_LOCAL,      /* the directory is itself on a private network */
    REGISTRATION_INTRODUCES, /* but does not relay */
    REGISTRATION_RELAYS,     /* where an introduction is not enough */
    REGISTRATION_OPEN,       /* it has reached the server as a stranger would */
    REGISTRATION_COUNT,
} Registration;

typedef struct Publicity {
    InviteText invite;
    Openness openness;
    uint16_t port;
    bool has_network;        /* it listens on an address that is not loopback's */
    bool has_public_address; /* by its host's word, or of its own */
    RouterState router;
    Registration registration;
} Publicity;

typedef enum Catchment {
    CATCHMENT_MACHINE,
    CATCHMENT_LAN,
    CATCHMENT_MOST, /* of the internet */
    CATCHMENT_ALL,
} Catchment;

typedef struct Advice {
    char text[ADVICE_BYTES_MAX + 1];
} Advice;

static inline bool openness_matches(Openness a, Openness b)
{
    return a.is_listed == b.is_listed && a.maps_port == b.maps_port;
}

Catchment publicity_catchment(const Publicity *publicity);

/* One sentence on who can reach the match. */
const char *publicity_verdict(const Publicity *publicity);

/* What stands in the way of others, and what to do about it. Empty when nothing does. */
Advice publicity_advice(const Publicity *publicity);

#endif
