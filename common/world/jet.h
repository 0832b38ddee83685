/* One jet, and the part of a tick that its owner can predict. */
#ifndef COMMON_WORLD_JET_H
#define COMMON_WORLD_JET_H

#include "common/flight/flight.h"
#include "common/world/catalog.h"
#include "common/world/team.h"

/* How long a fresh jet cannot be hit, unless it fires. */
#define SHIELD_S 4.0F

typedef enum JetStatus {
    JET_ABSENT, /* has not spawned, or is out of sight */
    JET_FLYING,
    JET_WRECKED, /* stays where it was destroyed until it spawns again */
    JET_STATUS_COUNT,
} JetStatus;

/* Damage comes in this many equal steps, so that it reaches a client exactly. */
enum {
    DAMAGE_STEPS = 16,
};

/* A bearing is one of 16 compass points, anticlockwise from east. */
enum {
    BEARING_POINTS = 16,
    NO_BEARING = -1,
};

typedef struct Store {
    uint8_t count;
    float refill; /* 0 to 1: how far the next one has come */
} Store;

typedef struct Lock {
    SeatId target;  /* NO_SEAT with nobody in the seeker's cone */
    float progress; /* 0 to 1; at 1 a missile can be launched */
} Lock;

/* A jet as its own pilot knows it. It reaches a client exactly. */
typedef struct OwnJet {
    FlightState flight;
    CannonState cannon;
    JetStatus status;
    Team team;
    uint8_t aircraft; /* index into the catalog */
    uint8_t life;     /* changes at every spawn */
    float health;     /* 0 to 1 */
    float shield_s;   /* spawn protection left; firing ends it */
    float outside_s;  /* time beyond the boundary; it hurts after ARENA_GRACE_S */

    /* The server alone moves these; they are not predicted. */
    Store missiles;
    Store flares;
    Lock lock;
    float lock_warning; /* the progress of the furthest lock on this jet */
    int8_t hit_bearing; /* the compass point that the last hit came from, or NO_BEARING */

    /* These count on through deaths, and wrap. */
    uint16_t rounds_fired;
    uint16_t hits_scored;
    uint8_t hits_taken;
    uint8_t flares_dropped;
} OwnJet;

/* Flies a flying jet through one tick. Returns whether it fired a round, which leaves from the jet
 * as it was before the tick. */
bool jet_step(OwnJet *jet, Controls controls, bool weapons_hot, const Catalog *catalog);

#endif
