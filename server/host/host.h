/* A match and the people connected to it. Touches no socket, clock or file. */
#ifndef SERVER_HOST_HOST_H
#define SERVER_HOST_HOST_H

#include "common/world/bundle.h"
#include "common/world/secret.h"
#include "proto/wire/transport.h"
#include "server/match/match.h"

enum {
    SPECTATORS_MAX = 16,
};

typedef struct Host Host;

typedef struct HostSettings {
    Name name;
    MatchSettings match;
    const Academy *academy; /* read once, when the host is created */
    bool pause_when_idle;   /* the match stands still while nobody flies or watches */
    int spectators_max;     /* up to SPECTATORS_MAX; 0 forbids them */
    bool shares_thoughts;   /* of bots, with spectators */

    /* Whoever sends this is the owner. It outlives the host. With NULL, nobody is. */
    const Secret *secret;

    /* The files of the catalog, which outlive the host. With NULL, clients must have them all. */
    const Bundle *bundle;
} HostSettings;

typedef struct HostStatus {
    ModeId mode;
    const char *map;
    int slots;
    int humans;
    int bots;
    int spectators;
    uint64_t kills; /* deaths that somebody earned, since the host began */
} HostStatus;

typedef enum NoticeKind {
    NOTICE_JOINED,      /* subject joined */
    NOTICE_WATCHING,    /* subject joined as a spectator */
    NOTICE_LEFT,        /* subject left or timed out */
    NOTICE_MATCH_BEGAN, /* subject is the mode */
    NOTICE_MATCH_WON,   /* subject won */
    NOTICE_SIDE_WON,    /* subject is the side */
    NOTICE_MATCH_DRAWN,
} NoticeKind;

/* Something for the log. */
typedef struct Notice {
    NoticeKind kind;
    Name subject;
} Notice;

/* The catalog outlives the host. Returns NULL when memory runs out. */
Host *host_create(const HostSettings *settings, const Catalog *catalog, Transport transport);
void host_destroy(Host *host);

/* A peer that does not ask to fly or watch within 5 s, or then sends no input for 10 s, is closed.
 * Fetching files earns it more time, and a pause does not count. */
void host_connect(Host *host, PeerId peer);

/* Any bytes are safe. Those that are no valid message, or of an unknown peer, are dropped. */
void host_receive(Host *host, PeerId peer, Packet packet);

/* Harmless for a peer that the host has closed already. */
void host_disconnect(Host *host, PeerId peer);

void host_set_ping(Host *host, PeerId peer, uint32_t ping_ms);

/* Call TICKS_PER_S times a second. */
void host_tick(Host *host);

/* True while ticks would do nothing, so that the caller may sleep until the next packet. */
bool host_is_asleep(const Host *host);

/* True once the owner has left, which sends everybody else away. */
bool host_is_abandoned(const Host *host);

/* Tells every peer that the server is stopping, and closes it. */
void host_shut_down(Host *host);

HostStatus host_status(const Host *host);
const Match *host_match(const Host *host);

/* Oldest first. Drain them after each tick: a full queue drops new ones. */
bool host_next_notice(Host *host, Notice *notice);

#endif
