/* Turns moments into a diary. It goes by what the jets do, so people teach as well as bots. */
#ifndef SERVER_LEARN_OBSERVER_H
#define SERVER_LEARN_OBSERVER_H

#include "common/world/moment.h"
#include "server/learn/diary.h"

enum {
    GLIMPSE_TICKS = TICKS_PER_S / 5,
};

typedef struct Observer Observer;

/* What the moments were flown with, and where they go. All outlive the observer. */
typedef struct Observation {
    const Catalog *catalog;
    const Terrain *terrain;
    const Doctrine *doctrine;
    Diary *diary;
} Observation;

/* NULL when memory runs out. */
Observer *observer_create(Observation observation, int slots);

/* Others may be left out. */
static inline bool observer_awaits(Tick tick, int kill_count)
{
    return tick % GLIMPSE_TICKS == 0 || kill_count > 0;
}

void observer_follow(Observer *observer, const Moment *moment);

/* Closes the runs in hand, and frees it. False if memory ran out at any time. */
bool observer_finish(Observer *observer);

#endif
