/* Encrypted connections over UDP, by ENet: a server's many or a client's one. Only link_wait
 * blocks.
 */
#ifndef PROTO_LINK_LINK_H
#define PROTO_LINK_LINK_H

#include "proto/link/envelope.h"
#include "proto/link/status.h"
#include "proto/secure/tunnel.h"

enum {
    /* A peer with more reliable bytes than this unacknowledged is dropped. */
    LINK_BACKLOG_BYTES_MAX = 1024 * 1024,

    /* What a server reads of one client; an honest one sends under a third of it. */
    LINK_DATAGRAMS_PER_S_MAX = 400,

    LINK_PASSAGES_MAX = 64,
};

typedef struct Link Link;

typedef enum LinkEventKind {
    LINK_ANSWERED, /* a client learns the server's credentials; it calls link_prove to go on */
    LINK_CONNECTED,
    LINK_PACKET,
    LINK_DISCONNECTED, /* not for a peer that was closed from this side */
} LinkEventKind;

typedef struct LinkEvent {
    LinkEventKind kind;
    PeerId peer;
    Packet packet;
} LinkEvent;

typedef struct LinkHandler {
    void *context;

    /* May use the link's transport. */
    void (*on_event)(void *context, LinkEvent event);

    /* A server's answer to a status query. A client leaves it NULL. */
    ServerStatus (*describe)(void *context);

    /* Optional: gets each datagram that a link has no use for, and returns whether it had one. */
    bool (*on_stray)(void *context, Endpoint sender, Bytes datagram);
} LinkHandler;

/* One client's way to a server through a relay. */
typedef struct Passage {
    Ticket ticket;
    Endpoint relay;
    Endpoint client; /* by the relay's word; bans and limits go by it */
} Passage;

/* What a client's knocking has found. */
typedef enum Reach {
    REACH_SILENCE,
    REACH_NOBODY, /* the machine says that nothing listens on that port */
    REACH_SERVER,
} Reach;

/* Totals since the link was made. */
typedef struct Traffic {
    uint64_t bytes_received;
    uint64_t bytes_sent;
    uint64_t datagrams_refused; /* before ENet saw them */
    uint64_t packets_forged;    /* altered or replayed */
} Traffic;

/* Port 0 picks a free one. */
Link *link_listen(Endpoint endpoint, const KeyPair *keys, LinkHandler handler, Error *error);

/* Admits this many connections from one address, and a few more so that they can be told why they
 * are refused. Loopback is spared. */
void link_limit_addresses(Link *link, int peers_per_address);

/* Lets that client in as if it came straight, until it has been silent for 20 s. False when there
 * is no room. */
bool link_open_passage(Link *link, Passage passage);
int link_passage_count(const Link *link);

/* The server becomes peer 0. A silent one raises no event for long, so keep a deadline. */
Link *link_dial(Endpoint server, const KeyPair *keys, LinkHandler handler, Error *error);
Reach link_reach(const Link *link);

/* The same in two steps, between which its socket may look for the server. */
Link *link_prepare(const KeyPair *keys, LinkHandler handler, Error *error);
bool link_call(Link *link, Endpoint server, Error *error);

/* Sends from the link's own socket, at once and with no seal. */
Mailbox link_mailbox(Link *link);

/* Only while handling LINK_ANSWERED. Until then the server knows neither key nor password. */
void link_prove(Link *link, const Password *password);

/* Hangs up first. */
void link_destroy(Link *link);

/* Tells every peer that the connection is over, without waiting to be heard. */
void link_hang_up(Link *link);

/* What it sends leaves at the next flush. */
Transport link_transport(Link *link);

/* Hands what has arrived to the handler. Under a flood it returns within half a tick. */
void link_poll(Link *link);

void link_flush(Link *link);

/* Sleeps until a datagram or a signal arrives, or the time is up. */
void link_wait(Link *link, double timeout_s);

/* For waiting on it together with others. */
int link_socket(const Link *link);

/* Whether strangers send a server so much that one poll a tick would let its socket overflow. */
bool link_is_flooded(const Link *link);

/* Where it listens. */
Endpoint link_endpoint(const Link *link);

/* Whether no connection is open, opening or closing. */
bool link_is_idle(const Link *link);

Traffic link_traffic(const Link *link);

/* These two hold from the peer's first event on. */
const Credentials *link_credentials(const Link *link, PeerId peer);
Endpoint link_peer_endpoint(const Link *link, PeerId peer);

/* The round trip of a connected peer; false for any other. */
bool link_ping_ms(const Link *link, PeerId peer, uint32_t *ping_ms);

#endif
