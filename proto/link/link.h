/* Connections over UDP, by ENet: a server's many or a client's one. Only link_wait blocks. */
#ifndef PROTO_LINK_LINK_H
#define PROTO_LINK_LINK_H

#include "proto/link/address.h"
#include "proto/link/status.h"
#include "proto/wire/transport.h"

enum {
    /* A peer with more reliable bytes than this unacknowledged is dropped. */
    LINK_BACKLOG_BYTES_MAX = 1024 * 1024,

    /* What a server reads of one client; an honest one sends under a third of it. */
    LINK_DATAGRAMS_PER_S_MAX = 400,
};

typedef struct Link Link;

typedef enum LinkEventKind {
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
} LinkHandler;

/* Port 0 picks a free one. Loopback is spared the limit of connections from one address. */
Link *link_listen(Endpoint endpoint, int peers_per_address, LinkHandler handler, Error *error);

/* The server becomes peer 0. A silent one raises no event for long, so keep a deadline. */
Link *link_dial(Endpoint server, LinkHandler handler, Error *error);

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

/* Where it listens. */
Endpoint link_endpoint(const Link *link);

/* Whether no connection is open, opening or closing. */
bool link_is_idle(const Link *link);

/* The round trip of a connected peer; false for any other. */
bool link_ping_ms(const Link *link, PeerId peer, uint32_t *ping_ms);

#endif
