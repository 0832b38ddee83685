/* Plays a match of bots as fast as it can, and counts what happens in it. */
#ifndef SERVER_LAB_CENSUS_H
#define SERVER_LAB_CENSUS_H

#include "server/lab/conduct.h"

enum {
    FIRST_SHOT_TICKS_MAX = 120 * TICKS_PER_S,
};

typedef struct Life {
    uint8_t number;
    uint16_t rounds_before;
    bool awaits_a_shot;
} Life;

/* Starts zeroed. Only what counts in the match counts here. */
typedef struct Census {
    int deaths[DEATH_CAUSE_COUNT];
    int kills[DEATH_CAUSE_COUNT]; /* those deaths that a foe earned */
    int captures;

    /* Lives by the age of their first round or missile. The last are those with none by then. */
    int first_shots[FIRST_SHOT_TICKS_MAX + 1];
    Life lives[SEATS_MAX];

    Order orders[SEATS_MAX]; /* of the last tick */
    Conduct *conduct;        /* optional, as watching it doubles the cost of a match */
} Census;

/* Plays until the results or until the world's tick is `end`. Returns whether the match is over. */
bool census_play(Census *census, Match *match, Tick end, const Catalog *catalog);

int census_deaths(const Census *census);
int census_kills(const Census *census);

/* Into land, sea or another jet, whether or not somebody earned them. */
int census_crashes(const Census *census);

/* The median time from spawn to first shot, or NAN unless at least half of all lives had one. */
double census_first_shot_s(const Census *census);

#endif
