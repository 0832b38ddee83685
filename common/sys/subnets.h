/* The IPv4 networks that this machine is on. */
#ifndef COMMON_SYS_SUBNETS_H
#define COMMON_SYS_SUBNETS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SUBNETS_MAX = 32,
};

/* Both in network order. */
typedef struct Subnet {
    uint32_t own_ip;
    uint32_t mask;
} Subnet;

/* Those that are up: first the LANs with a cable or a signal, then the rest, loopback last. */
typedef struct Subnets {
    int count;
    Subnet items[SUBNETS_MAX];
} Subnets;

Subnets subnets_find(void);

static inline bool subnet_holds(Subnet subnet, uint32_t ip)
{
    return ((subnet.own_ip ^ ip) & subnet.mask) == 0;
}

static inline uint32_t subnet_broadcast_ip(Subnet subnet)
{
    return subnet.own_ip | ~subnet.mask;
}

#endif
