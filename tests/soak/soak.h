/* One server and a crowd of stand-ins, who come, go and suffer for as long as it lasts. */
#ifndef TESTS_SOAK_SOAK_H
#define TESTS_SOAK_SOAK_H

#include "tests/harness/rig.h"

enum {
    SOAK_SEATS = 8,
    GUESTS = 7,
};

typedef enum Mishap {
    MISHAP_JOIN,
    MISHAP_LEAVE,
    MISHAP_DROP,
    MISHAP_REJOIN,
    MISHAP_VOTE,
    MISHAP_CHANGE_OF_MIND,
    MISHAP_LOSS_BURST,
    MISHAP_NEW_ROUTE, /* with other delay, reordering, duplicates and width */
    MISHAP_CLIENT_STALL,
    MISHAP_SERVER_STALL,
    MISHAP_COUNT,
} Mishap;

/* Somebody with a key of their own, who may be on or not. */
typedef struct Guest {
    Client *client; /* or NULL */
    Chaser chaser;
    Weather route;
    double troubled_until_s; /* by a burst of loss or a stall */
    double calm_since_s;
    double scene_time_s;
    bool has_played;
    const char *ballot; /* for the next vote; or NULL */
} Guest;

typedef struct Soak {
    Rig *rig;
    Rng rng;
    double stalled_until_s;
    Guest guests[GUESTS];

    long mishaps[MISHAP_COUNT];
    uint8_t map;
    long map_changes;
    long calm_frames; /* in which a client was held to the server's truth */
} Soak;

extern const char *const MISHAP_NAMES[MISHAP_COUNT];

/* mishaps.c. Call it before each tick. */
void mishaps_befall(Soak *soak);

/* witness.c. Call it after each tick. */
void witness_check(Soak *soak);

#endif
