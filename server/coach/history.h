/* The last seconds of a match, as two moments a second. */
#ifndef SERVER_COACH_HISTORY_H
#define SERVER_COACH_HISTORY_H

#include "common/world/moment.h"

enum {
    BEAT_TICKS = TICKS_PER_S / 2,

    /* Reaches back to before a jet left the arena, if the boundary has just destroyed it. */
    HISTORY_BEATS = 48,
};

#define BEAT_S ((float)BEAT_TICKS / TICKS_PER_S)

/* Large, but only the seats that the match has are ever touched. */
typedef struct History {
    uint32_t count; /* of all that were ever added */
    Moment moments[HISTORY_BEATS];
} History;

static inline void history_add(History *history, const Moment *moment)
{
    moment_copy(&history->moments[history->count++ % HISTORY_BEATS], moment);
}

/* 0 is the newest. NULL beyond the oldest. */
static inline const Moment *history_ago(const History *history, int beats)
{
    if (beats >= HISTORY_BEATS || (uint32_t)beats >= history->count) {
        return NULL;
    }
    return &history->moments[(history->count - 1 - (uint32_t)beats) % HISTORY_BEATS];
}

#endif
