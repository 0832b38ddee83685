#include "server/router/lease.h"

enum {
    PORTS_TRIED = 16,
    FIRST_UNPRIVILEGED_PORT = 1024,
};

/* Always the same ones, so that a server finds the permanent mapping that its crash left. */
static uint16_t candidate(const Lease *lease, int index)
{
    const int port = lease->local_port + index;
    return (uint16_t)(port > PORT_MAX ? port - PORT_MAX + FIRST_UNPRIVILEGED_PORT : port);
}

static Verdict request(Lease *lease, const Gateway *gateway, uint16_t port)
{
    const Verdict verdict = gateway_map(gateway, port, LEASE_S);
    lease->is_permanent = verdict == VERDICT_BAD_LEASE;
    return lease->is_permanent ? gateway_map(gateway, port, LEASE_PERMANENT) : verdict;
}

static Verdict claim(Lease *lease, const Gateway *gateway, uint16_t port)
{
    /* A router lets one program overwrite the mapping of another on the same machine. */
    const Holder holder = gateway_holder(gateway, port);
    if (holder == HOLDER_ANOTHER) {
        return VERDICT_DENIED;
    }
    if (holder == HOLDER_US && lease->is_permanent) {
        return VERDICT_GRANTED;
    }

    Verdict verdict = request(lease, gateway, port);
    if (holder == HOLDER_US && verdict == VERDICT_DENIED) {
        /* This router takes a renewal for a conflict. */
        gateway_unmap(gateway, port);
        verdict = request(lease, gateway, port);
    }
    return verdict;
}

/* Invites name the port, so the one that we had comes first. After silence we may hold it. */
static RouterState claim_any(Lease *lease, const Gateway *gateway)
{
    for (int i = lease->outside.port == 0 ? 0 : -1; i < PORTS_TRIED; i++) {
        if (i >= 0) {
            lease->outside.port = candidate(lease, i);
        }
        const Verdict verdict = claim(lease, gateway, lease->outside.port);
        if (verdict == VERDICT_GRANTED || verdict == VERDICT_SILENCE) {
            return verdict == VERDICT_GRANTED ? ROUTER_OPEN : ROUTER_ABSENT;
        }
    }
    lease->outside.port = 0;
    return ROUTER_REFUSED;
}

RouterState lease_renew(Lease *lease, Gateway *gateway)
{
    const Uplink uplink = gateway_uplink(gateway, &lease->outside.ip);
    if (uplink == UPLINK_UNKNOWN) {
        return ROUTER_ABSENT;
    }
    if (uplink == UPLINK_PUBLIC) {
        return claim_any(lease, gateway);
    }
    lease_end(lease, gateway);
    return uplink == UPLINK_PRIVATE ? ROUTER_BEHIND_ANOTHER : ROUTER_REFUSED;
}

void lease_end(Lease *lease, const Gateway *gateway)
{
    /* A router that has restarted may have given the port to somebody else. */
    const uint16_t port = lease->outside.port;
    if (port != 0 && gateway_holder(gateway, port) != HOLDER_ANOTHER) {
        gateway_unmap(gateway, port);
    }
    *lease = (Lease){.local_port = lease->local_port};
}
