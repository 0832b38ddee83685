/* Keeps a UDP port open on the home router, by UPnP, from a thread of its own. Only
 * port_mapping_close ever waits. */
#ifndef SERVER_ROUTER_PORT_MAPPING_H
#define SERVER_ROUTER_PORT_MAPPING_H

#include "common/world/publicity.h"
#include "proto/link/address.h"

typedef struct PortMapping PortMapping;

typedef struct MappingNews {
    RouterState state;
    Endpoint outside; /* while ROUTER_OPEN; its port may differ from the local one */
} MappingNews;

/* The ip may be IP_ANY. Starts no thread and sends nothing until wanted. NULL when memory runs
 * out. */
PortMapping *port_mapping_create(Endpoint local);

/* Cheap enough to repeat. False removes a mapping. */
void port_mapping_want(PortMapping *mapping, bool is_wanted);

MappingNews port_mapping_news(PortMapping *mapping);

/* Removes the mapping, and waits at most a second for the router. Accepts NULL. */
void port_mapping_close(PortMapping *mapping);

#endif
