#include "common/sys/subnets.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stddef.h>

typedef enum Tier {
    TIER_LIVE_LAN,
    TIER_OTHER,
    TIER_LOOPBACK,
    TIER_COUNT,
} Tier;

static Tier tier_of(unsigned flags)
{
    const unsigned live_lan = IFF_RUNNING | IFF_BROADCAST;
    if ((flags & IFF_LOOPBACK) != 0) {
        return TIER_LOOPBACK;
    }
    return (flags & live_lan) == live_lan ? TIER_LIVE_LAN : TIER_OTHER;
}

static uint32_t ip_of(const struct sockaddr *address)
{
    return ((const struct sockaddr_in *)address)->sin_addr.s_addr;
}

Subnets subnets_find(void)
{
    Subnets subnets = {0};
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0) {
        return subnets;
    }

    for (Tier tier = 0; tier < TIER_COUNT; tier++) {
        for (const struct ifaddrs *it = interfaces; it != NULL; it = it->ifa_next) {
            if (it->ifa_addr != NULL && it->ifa_addr->sa_family == AF_INET &&
                (it->ifa_flags & IFF_UP) != 0 && tier_of(it->ifa_flags) == tier &&
                subnets.count < SUBNETS_MAX) {
                subnets.items[subnets.count++] =
                    (Subnet){ip_of(it->ifa_addr), ip_of(it->ifa_netmask)};
            }
        }
    }
    freeifaddrs(interfaces);
    return subnets;
}
