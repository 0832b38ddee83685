/* A home router's UPnP service. Every call may block for many seconds. */
#ifndef SERVER_ROUTER_GATEWAY_H
#define SERVER_ROUTER_GATEWAY_H

#include "proto/link/address.h"

enum {
    LEASE_PERMANENT = 0,
};

typedef struct Gateway Gateway;

typedef enum Verdict {
    VERDICT_GRANTED,
    VERDICT_DENIED,
    VERDICT_BAD_LEASE, /* it may grant a permanent one */
    VERDICT_SILENCE,
} Verdict;

typedef enum Uplink {
    UPLINK_PUBLIC,
    UPLINK_PRIVATE,
    UPLINK_DOWN,
    UPLINK_UNKNOWN, /* the router does not answer */
} Uplink;

typedef enum Holder {
    HOLDER_NOBODY, /* or the router does not say */
    HOLDER_US,
    HOLDER_ANOTHER,
} Holder;

/* Searches the LAN for a router that could forward to `local`, whose ip may be IP_ANY. NULL when
 * there is none. */
Gateway *gateway_find(Endpoint local);
void gateway_forget(Gateway *gateway);

/* Whether this machine still has the address that the gateway forwards to. */
bool gateway_leads_here(const Gateway *gateway);

/* Sets `ip` for UPLINK_PUBLIC. */
Uplink gateway_uplink(Gateway *gateway, uint32_t *ip);

/* Each concerns one UDP port on the router's outside. */
Holder gateway_holder(const Gateway *gateway, uint16_t port);
Verdict gateway_map(const Gateway *gateway, uint16_t port, int lease_s);
void gateway_unmap(const Gateway *gateway, uint16_t port);

#endif
