/* What the files that make up a link share. Nothing else includes this. */
#ifndef PROTO_LINK_LINK_PARTS_H
#define PROTO_LINK_LINK_PARTS_H

#include <enet/enet.h>

#include "common/sys/meter.h"
#include "proto/link/cookie.h"
#include "proto/link/link.h"

typedef enum SlotState {
    SLOT_SHUT, /* ENet may still be opening or closing its peer */
    SLOT_AWAITS_OFFER,
    SLOT_AWAITS_ANSWER,
    SLOT_AWAITS_PROOF,
    SLOT_OPEN, /* the handler knows of it */
} SlotState;

/* Our side of one of ENet's peers. */
typedef struct Slot {
    SlotState state;
    Tunnel tunnel;
    bool is_worn_out;     /* by the end of a counter */
    size_t backlog_bytes; /* reliable, and not yet acknowledged */
    double stalled_since_s;
    enet_uint32 stalled_id; /* the connection to which that time belongs */
    Meter datagrams;
} Slot;

typedef struct Conduit {
    Passage passage;
    int socket;
    Endpoint stub; /* that socket's */
    double heard_s;
} Conduit;

/* What only a server has. */
typedef struct Door {
    CookieSecret secret;
    int peers_per_address;
    Meters connects; /* by address, and by address and port */
    Meter strangers;
    double flooded_until_s;
    int conduit_count;
    Conduit conduits[LINK_PASSAGES_MAX];
} Door;

/* What only a client has. */
typedef struct Caller {
    ENetAddress server; /* with port 0 until link_call */
    Reach reach;
    uint64_t token;
    uint32_t cookie;
    bool has_used_cookie;
    double knocked_s;
} Caller;

struct Link {
    ENetHost *host;
    LinkHandler handler;
    KeyPair keys;
    double now_s;
    Traffic traffic;
    Door *door;    /* NULL for a client */
    Caller caller; /* unused by a server */
    Slot slots[];  /* one for each peer that the host was made with */
};

static inline Endpoint endpoint_of(ENetAddress address)
{
    return (Endpoint){address.host, address.port};
}

Link *link_create(size_t peer_count, const KeyPair *keys, LinkHandler handler, Error *error);

/* For an intercept, which ENet tells only the host. */
Link *link_of(const ENetHost *host);

void link_emit(const Link *link, LinkEventKind kind, PeerId peer, Packet packet);

/* As they are, with no seal. */
void link_send_bytes(Link *link, PeerId peer, Channel channel, const Parcel *parcel);

/* Ends a connection at once. The handler hears of it, if it knew of the connection. */
void link_drop(Link *link, PeerId peer);

/* Offers the handler the datagram that ENet has just read. */
bool link_pass_on_stray(const Link *link);

/* Makes an envelope that ENet has just read look like a datagram from its conduit's stub. */
void conduits_unwrap(Link *link);

/* The client that a stub stands for. Any other address is its own origin. */
Endpoint conduits_origin(const Link *link, ENetAddress address);

void conduits_flush(Link *link);
void conduits_close(Link *link);

/* Knocks until there is a cookie, then connects with it. */
void caller_advance(Link *link);

/* Call when a socket call has failed, with errno still set. */
void caller_note_failure(Link *link);

/* Once ENet has connected, and then for each reliable packet until the slot is open. */
void handshake_begin(Link *link, PeerId peer);
void handshake_continue(Link *link, PeerId peer, Bytes message);

#endif
