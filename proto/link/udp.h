/* Datagrams outside any connection. */
#ifndef PROTO_LINK_UDP_H
#define PROTO_LINK_UDP_H

#include "proto/link/address.h"
#include "proto/secure/cipher.h"

enum {
    NO_SOCKET = -1,

    /* A full datagram of a connection, and the head that a relay puts on it. */
    ARRIVAL_BYTES_MAX = 1216,
};

/* How a part that touches no socket sends. */
typedef struct Mailbox {
    void *context;
    void (*send)(void *context, Endpoint to, Bytes datagram);
} Mailbox;

typedef struct Arrival {
    Endpoint sender;
    size_t size; /* 0 for one that was too long */
    uint8_t bytes[ARRIVAL_BYTES_MAX];
} Arrival;

/* A socket that never blocks, or NO_SOCKET. Port 0 picks a free one. Every socket that shares a
 * port gets each broadcast to it. */
int udp_open(Endpoint endpoint, Error *error);
int udp_open_shared(uint16_t port, Error *error);

/* For a socket that was made elsewhere. */
bool udp_bind(int socket, Endpoint endpoint, Error *error);

/* Room for bursts, as far as the kernel grants it. */
void udp_enlarge(int socket);

/* Harmless for NO_SOCKET. */
void udp_close(int socket);

Endpoint udp_endpoint(int socket);

/* Only the second can reach a broadcast address. Neither tells of failure, as neither would of
 * loss. */
void udp_send(int socket, Endpoint to, Bytes datagram);
void udp_broadcast(int socket, Endpoint to, Bytes datagram);

/* False when nothing waits. */
bool udp_receive(int socket, Arrival *arrival);

/* The socket outlives it. */
Mailbox udp_mailbox(int *socket);

static inline Bytes arrival_bytes(const Arrival *arrival)
{
    return (Bytes){arrival->bytes, arrival->size};
}

static inline void mailbox_send(Mailbox mailbox, Endpoint to, Bytes datagram)
{
    mailbox.send(mailbox.context, to, datagram);
}

#endif
