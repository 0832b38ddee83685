/* A stand-in for somebody who has never flown: it sees everything late, aims badly, and leaves the
 * throttle and the flares alone. */
#ifndef SERVER_LAB_BEGINNER_H
#define SERVER_LAB_BEGINNER_H

#include "common/pilot/chaser.h"

enum {
    BEGINNER_LAG_TICKS = TICKS_PER_S * 400 / 1000,
};

/* Large: keep it off the stack. */
typedef struct Beginner {
    Chaser chaser;
    int views_seen; /* in this life */
    View views[BEGINNER_LAG_TICKS];
} Beginner;

void beginner_start(Beginner *beginner, uint64_t seed);

/* Call once a tick, whether or not the jet is flying. */
Controls beginner_fly(Beginner *beginner, const View *view);

/* In place of that, for other minds with the same flaws: the view as a beginner takes it in. False
 * while it has yet to take in anything. */
bool beginner_see(Beginner *beginner, const View *view, View *seen);

#endif
