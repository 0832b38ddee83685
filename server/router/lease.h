/* Gets a port on a router's outside, and keeps it. Every call may block for many seconds. */
#ifndef SERVER_ROUTER_LEASE_H
#define SERVER_ROUTER_LEASE_H

#include "common/world/publicity.h"
#include "server/router/gateway.h"

enum {
    LEASE_S = 120,
};

/* Begins zeroed, but for `local_port`. */
typedef struct Lease {
    uint16_t local_port;
    Endpoint outside; /* its port is 0 when the router surely holds nothing for us */
    bool is_permanent;
} Lease;

/* Also takes it in the first place. ROUTER_ABSENT means that this gateway has stopped answering. */
RouterState lease_renew(Lease *lease, Gateway *gateway);

void lease_end(Lease *lease, const Gateway *gateway);

#endif
