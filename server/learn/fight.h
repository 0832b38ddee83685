/* One fight of two pilots, A and B, over the open sea. */
#ifndef SERVER_LEARN_FIGHT_H
#define SERVER_LEARN_FIGHT_H

#include "server/learn/pilot.h"
#include "server/learn/start.h"
#include "server/sim/world.h"

enum {
    FIGHTERS = 2, /* every array of this size holds A, then B */
    NO_WINNER = -1,
    FIGHT_DEFAULT_S = 180,
};

typedef struct Fighter {
    LabPilot pilot;
    uint8_t aircraft; /* index into the catalog */
} Fighter;

typedef struct FightRules {
    const Catalog *catalog;
    Fighter fighters[FIGHTERS];
    Start start; /* as A sees it */
    float limit_s;
    bool has_missiles;
    bool is_b_a_person; /* to A, who may then note its habits */

    /* Optional: sees the world after each tick. */
    void (*watch)(void *watcher, const World *world);
    void *watcher;
} FightRules;

/* Where one thread holds its fights. Too large for a stack; it starts zeroed. */
typedef struct Venue {
    World world;
    View view;
} Venue;

typedef struct FightResult {
    int winner;             /* NO_WINNER if both live, or neither */
    float seconds;          /* until the first loss, or the limit */
    float health[FIGHTERS]; /* 0 for a jet that was lost */
    bool crashed[FIGHTERS]; /* into the sea */
    bool collided;
} FightResult;

/* Equal arguments give an equal result, whatever the venue held before. `swapped` gives B the
 * world's first seat. Fails only if a pilot does. */
bool fight_run(Venue *venue, const FightRules *rules, uint64_t seed, bool swapped,
               FightResult *result, Error *error);

#endif
