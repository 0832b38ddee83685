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
    SAME_PORT = 0, /* in an address that leaves its port to something else */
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

typedef struct AddressText {
    char text[HOST_NAME_BYTES_MAX + sizeof ":65535"];
} AddressText;

/* Blanks around the text are ignored, and the port defaults to DEFAULT_PORT. */
bool address_parse(const char *text, Address *address);

/* The same, with another default. */
bool address_parse_or(const char *text, uint16_t default_port, Address *address);

bool address_is_set(const Address *address);
bool addresses_match(const Address *a, const Address *b);
Address address_of(Endpoint endpoint);

/* HOST:PORT */
AddressText address_text(const Address *address);

/* Blocks for at most this long. */
bool address_resolve(const Address *address, double timeout_s, Endpoint *endpoint, Error *error);

/* Fits FlagSpeller. */
void address_spell(const void *address, FlagText *spelled);

/* The required argument that names a server. */
Flag address_operand(Address *target, const char *help);

/* Reads a dotted IPv4 address, or "localhost". */
bool ip_parse(const char *text, uint32_t *ip);

uint32_t ip_loopback(void);
bool ip_is_loopback(uint32_t ip);

/* Whether it means nothing on the internet: a LAN's, a carrier's or loopback's. */
bool ip_is_private(uint32_t ip);

/* Whether it is one machine's, and so may be sent to on a stranger's word. */
bool endpoint_is_unicast(Endpoint endpoint);

bool endpoints_match(Endpoint a, Endpoint b);

/* With no port. */
EndpointText ip_text(uint32_t ip);

EndpointText endpoint_text(Endpoint endpoint);

#endif
