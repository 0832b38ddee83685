/* What one client has been told of the other jets and the missiles, and what to tell it next. */
#ifndef SERVER_HOST_REPLICA_H
#define SERVER_HOST_REPLICA_H

#include "proto/wire/snapshot.h"
#include "server/sim/world.h"

enum {
    ARCHIVE_TICKS = SNAPSHOT_WINDOW * SNAPSHOT_TICKS,
};

/* Every body's recent samples. All clients' baselines point into this one copy. */
typedef struct Archive {
    Sample samples[BODIES_MAX][ARCHIVE_TICKS];
} Archive;

typedef struct Knowledge {
    bool may_see; /* it has been sent the body, and has not confirmed losing sight of it since */
    Tick shown;   /* when it was last sent */
    bool has_baseline;
    Tick baseline;
    Tick sighted;  /* when it was last in the view */
    float urgency; /* grows while the body is not sent; due at 1 */
} Knowledge;

typedef struct Mention {
    BodyId body;
    bool in_sight;
} Mention;

/* A snapshot that awaits its receipt. */
typedef struct Dispatch {
    Tick tick;
    int mention_count;
    Mention mentions[SNAPSHOT_BODIES_MAX];
} Dispatch;

/* Starts zeroed. */
typedef struct Replica {
    Receipt receipt; /* the last that came */
    int body_count;  /* no higher body has been in sight */
    Knowledge bodies[BODIES_MAX];
    Dispatch dispatches[SNAPSHOT_WINDOW];
} Replica;

/* Call after every tick in which a snapshot may be sent. */
void archive_record(Archive *archive, const World *world);

void replica_acknowledge(Replica *replica, Receipt receipt);

/* Fills in the snapshot's bodies: those of the view that matter most around `focus_m`. */
void replica_compose(Replica *replica, const Archive *archive, const View *view, vec3s focus_m,
                     Snapshot *snapshot);

#endif
