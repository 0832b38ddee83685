/* What one client has been told of the other jets and the missiles, and what to tell it next. */
#ifndef SERVER_HOST_REPLICA_H
#define SERVER_HOST_REPLICA_H

#include "proto/wire/snapshot.h"
#include "server/host/allowance.h"
#include "server/host/archive.h"

typedef struct Knowledge {
    Tick told; /* when the body was last sent */
    Tick baseline;
    bool has_baseline;
    uint8_t baseline_grain;
} Knowledge;

typedef struct Mention {
    BodyId body;
    bool in_sight;
    uint8_t grain;
} Mention;

/* A snapshot that awaits its receipt. */
typedef struct Dispatch {
    bool is_awaited;
    uint8_t mention_count;
    uint16_t size;
    Tick tick;
    Mention mentions[TIDINGS_BODIES_MAX];
} Dispatch;

/* Starts zeroed. */
typedef struct Replica {
    Receipt receipt; /* the last that came */
    Allowance allowance;
    BodySet may_see; /* it has been sent these, and has not confirmed losing sight of them since */
    BodySet told_flying; /* and not wrecked or gone, the last time */
    BodySet owed;        /* were due, and did not fit */
    Tick composed;       /* the last snapshot */
    Knowledge bodies[BODIES_MAX];
    Dispatch dispatches[SNAPSHOT_WINDOW];
} Replica;

/* What a client may see, and what it cares for. */
typedef struct Interest {
    BodySet bodies; /* some places may be empty */
    SeatId seat;    /* the missiles from it and at it matter most; NO_SEAT for a spectator */
    bool has_focus; /* or else all bodies matter alike */
    vec3s focus_m;
} Interest;

void replica_acknowledge(Replica *replica, Receipt receipt, Tick now);

/* Tells of the bodies that are due, the most overdue first, in at most this many bytes. */
void replica_compose(Replica *replica, Archive *archive, const World *world,
                     const Interest *interest, size_t size_max, Tidings *tidings);

/* Call with the size of the message that those tidings went in. */
void replica_note_sent(Replica *replica, Tick tick, size_t size);

#endif
