/* How host and session reach the other side. ENet provides it, and so does the tests' queue. */
#ifndef PROTO_WIRE_TRANSPORT_H
#define PROTO_WIRE_TRANSPORT_H

#include <stddef.h>
#include <stdint.h>

enum {
    /* The versions that this build speaks. A server goes on speaking every released one. */
    PROTOCOL_VERSION_OLDEST = 1,
    PROTOCOL_VERSION = 1,

    DEFAULT_PORT = 27460,

    /* What fits one datagram at an MTU of 1,200, with room left for a counter and a tag. */
    PACKET_BYTES_MAX = 1152,

    /* More than there are seats and spectators, so that a full server can still say so. */
    PEERS_MAX = 288,
    NO_PEER = PEERS_MAX,
};

typedef enum Channel {
    CHANNEL_RELIABLE, /* arrives once and in order */
    CHANNEL_FAST,     /* may be lost or overtaken */
    CHANNEL_COUNT,
} Channel;

/* Below PEERS_MAX. To a client the server is peer 0. */
typedef uint16_t PeerId;

typedef struct Packet {
    Channel channel;
    const uint8_t *bytes; /* borrowed for the call that gets the packet */
    size_t size;
} Packet;

/* Neither function calls back into its caller. */
typedef struct Transport {
    void *context;
    void (*send)(void *context, PeerId peer, Packet packet);

    /* Ends the connection once its reliable packets are delivered. */
    void (*close)(void *context, PeerId peer);
} Transport;

#endif
