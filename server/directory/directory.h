/* A list of servers, which also introduces and relays. Touches no socket, clock or file, and keeps
 * nothing that the next heartbeats would not bring back. */
#ifndef SERVER_DIRECTORY_DIRECTORY_H
#define SERVER_DIRECTORY_DIRECTORY_H

#include "server/directory/relay.h"
#include "server/directory/roll.h"

typedef struct Directory Directory;

typedef struct DirectorySettings {
    int per_address;
    int relay_kb_per_s; /* 0 for off */
} DirectorySettings;

typedef struct DirectoryFigures {
    int servers; /* listed or not */
    int circuits;
    uint64_t heartbeats;
    uint64_t pages;
    uint64_t calls;
    uint64_t relayed_bytes;
    uint64_t refused; /* datagrams */
} DirectoryFigures;

/* `front` is the socket that everybody writes to. `side` is another, from which it tries whether a
 * stranger can reach a server. NULL when memory runs out. */
Directory *directory_create(DirectorySettings settings, Mailbox front, Mailbox side);
void directory_destroy(Directory *directory);

/* Any bytes are safe. */
void directory_receive(Directory *directory, Endpoint sender, Bytes datagram, double now_s);

/* Call it about once a second. */
void directory_sweep(Directory *directory, double now_s);

DirectoryFigures directory_figures(const Directory *directory);

#endif
