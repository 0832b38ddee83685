/* One generation of sparring: an ace with the newest experience against itself, earlier selves,
 * every skill and baseline, in every aircraft, alone and among several. */
#ifndef SERVER_LEARN_LEAGUE_H
#define SERVER_LEARN_LEAGUE_H

#include "common/sys/onlooker.h"
#include "common/world/catalog.h"
#include "server/bot/academy.h"
#include "server/learn/diary.h"

enum {
    EARLIER_SELVES_MAX = 4,
};

typedef struct Sparring {
    const Catalog *catalog;
    const Academy *academy; /* with the newest experience */
    const Experience *earlier;
    int earlier_count;
    int fights;
    uint64_t seed;
    int threads; /* 0 for one on each core. The result does not depend on it. */
    Onlooker onlooker;
} Sparring;

/* Adds every fight to the diary. False when memory runs out. */
bool league_spar(const Sparring *sparring, Diary *diary);

#endif
