/* Looks into a datagram before ENet does, which would spend memory on much that we never send. */
#ifndef PROTO_LINK_DATAGRAM_H
#define PROTO_LINK_DATAGRAM_H

#include <stddef.h>
#include <stdint.h>

enum {
    /* With the IP and UDP headers it still passes through common tunnels. */
    LINK_MTU = 1200,
};

typedef enum DatagramKind {
    DATAGRAM_JUNK,    /* truncated, oversized, fragmented, or otherwise none of ours */
    DATAGRAM_QUERY,   /* outside any connection; see status.h */
    DATAGRAM_KNOCK,   /* asks for a cookie; see cookie.h */
    DATAGRAM_CONNECT, /* asks for a connection with our MTU and channels */
    DATAGRAM_PEER,    /* whole commands that claim to be of a connection */
} DatagramKind;

typedef struct Datagram {
    DatagramKind kind;
    uint16_t peer;   /* the connection that it claims; unchecked */
    uint32_t cookie; /* of a connect; unchecked */
} Datagram;

/* Any bytes are safe. */
Datagram datagram_inspect(const uint8_t *bytes, size_t size);

#endif
