/* A match and the people connected to it. Touches no socket, clock or file. */
#ifndef SERVER_HOST_HOST_H
#define SERVER_HOST_HOST_H

#include "common/world/bundle.h"
#include "common/world/moment.h"
#include "common/world/publicity.h"
#include "common/world/secret.h"
#include "proto/wire/goodbye.h"
#include "server/career/record.h"
#include "server/host/notice.h"
#include "server/match/match.h"
#include "server/school/lesson.h"

enum {
    SPECTATORS_MAX = 16,
    ADMINS_MAX = 32,

    /* How long a seat is kept for a pilot who has dropped. */
    ABSENCE_S = 60,
};

typedef struct Host Host;

typedef struct Admins {
    int count;
    PublicKey keys[ADMINS_MAX];
} Admins;

/* What may change while people play. */
typedef struct HouseRules {
    Name name;
    ChatText motd;        /* may be empty */
    bool pause_when_idle; /* the match stands still while nobody flies or watches */
    int spectators_max;   /* up to SPECTATORS_MAX; 0 forbids them */
    bool shares_thoughts; /* of bots, with spectators */
    bool forbids_hints;   /* debriefs are sent all the same */
    int idle_limit_s;     /* after which a pilot becomes a spectator; 0 for never */
    bool allows_votes;
    Openness openness; /* which an owner may change too */
    Admins admins;
} HouseRules;

typedef struct HostSettings {
    HouseRules house;
    MatchSettings match;
    const Academy *academy; /* read once, when the host is created */

    /* Results are kept back until host_confirm_result, or for half a second. */
    bool awaits_saving;

    /* Whoever sends this is the owner. It outlives the host. With NULL, nobody is. */
    const Secret *secret;

    /* The files of the catalog, which outlive the host. With NULL, clients must have them all. */
    const Bundle *bundle;

    /* Optional: the first match starts from this, which outlives the host. The first to join takes
     * over that seat. */
    const Moment *resumed;
    SeatId resumed_seat;

    /* It outlives the host, and takes the place of the match's settings and rules. Or NULL. */
    const Lesson *lesson;
} HostSettings;

/* Since the host began. */
typedef struct HostTotals {
    uint64_t joins;
    uint64_t matches; /* that have ended */
    uint64_t kills;   /* deaths that somebody earned */
    uint64_t inputs;  /* that were due of pilots who had begun to send them */
    uint64_t late_inputs;
    uint64_t thrifty_ticks; /* in which the bots thought less */
} HostTotals;

typedef struct HostStatus {
    ModeId mode;
    const char *map;
    int slots;
    int humans;
    int bots; /* with those that keep a seat for somebody */
    int spectators;
    int present;  /* everybody who flies, watches or has a seat kept */
    float rating; /* the mean of the people who fly, or else of the bots */
    bool is_draining;
    HostTotals totals;
} HostStatus;

/* The catalog outlives the host. Returns NULL when memory runs out. */
Host *host_create(const HostSettings *settings, const Catalog *catalog, Transport transport);
void host_destroy(Host *host);

/* The peer has proven this key. One that does not ask to fly or watch within 5 s, or then sends no
 * input for 10 s, is closed. Fetching files earns it more time, and a pause does not count. */
void host_connect(Host *host, PeerId peer, const PublicKey *key);

/* Any bytes are safe. Those that are no valid message, or of an unknown peer, are dropped. */
void host_receive(Host *host, PeerId peer, Packet packet);

/* The peer has gone without taking leave. Harmless for one that the host has closed already. */
void host_disconnect(Host *host, PeerId peer);

void host_set_ping(Host *host, PeerId peer, uint32_t ping_ms);

/* Sends the peer this leaderboard, now or once it is admitted, and balances sides by its rating. */
void host_set_leaderboard(Host *host, PeerId peer, const Leaderboard *board);

/* Tells the owner, now or once there is one. */
void host_set_publicity(Host *host, const Publicity *publicity);
Openness host_openness(const Host *host);

/* Call TICKS_PER_S times a second. */
void host_tick(Host *host, Thrift thrift);

/* True while ticks would do nothing, so that the caller may sleep until the next packet. */
bool host_is_asleep(const Host *host);

/* True once the owner has left, which sends everybody else away. */
bool host_is_abandoned(const Host *host);

/* Tells every peer that the server is stopping, closes it, and closes the record. */
void host_shut_down(Host *host);

HostStatus host_status(const Host *host);
const Match *host_match(const Host *host);

/* Drain both after each call that changes the host: a full queue drops new notices, and a new
 * record replaces the last. The record is NULL if there is none, and valid until the next such
 * call. */
bool host_next_notice(Host *host, Notice *notice);
const Record *host_take_record(Host *host);

/* The record with the newest result has been saved, or cannot be. */
void host_confirm_result(Host *host);

#endif
