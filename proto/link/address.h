/* Where a server is: as people type it, and as the network knows it. */
#ifndef PROTO_LINK_ADDRESS_H
#define PROTO_LINK_ADDRESS_H

#include "common/sys/flags.h"
#include "common/sys/lookup.h"

/* For messages about a refused address. */
#define ADDRESS_RULE                                                                               \
    "HOST or HOST:PORT, with a host name or IPv4 address and a port from 1 to 65535"

enum {
    IP_ANY = 0,
    PORT_MAX = 65535,
};

typedef struct Address {
    char host[HOST_NAME_BYTES_MAX + 1];
    uint16_t port;
} Address;

typedef struct Endpoint {
    uint32_t ip; /* in network order */
    uint16_t port;
} Endpoint;

typedef struct EndpointText {
    char text[sizeof "255.255.255.255:65535"];
} EndpointText;

/* Blanks around the text are ignored, and the port defaults to DEFAULT_PORT. */
bool address_parse(const char *text, Address *address);

/* Blocks for at most this long. */
bool address_resolve(const Address *address, double timeout_s, Endpoint *endpoint, Error *error);

/* The required argument that names a server. */
Flag address_operand(Address *target, const char *help);

/* Reads a dotted IPv4 address, or "localhost". */
bool ip_parse(const char *text, uint32_t *ip);

bool ip_is_loopback(uint32_t ip);

/* With no port. */
EndpointText ip_text(uint32_t ip);

EndpointText endpoint_text(Endpoint endpoint);

#endif
