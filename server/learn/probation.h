/* The trial that a candidate must pass before it replaces the experience in use. Whatever it was
 * taught, and by whom, it cannot make the bots worse without failing this. */
#ifndef SERVER_LEARN_PROBATION_H
#define SERVER_LEARN_PROBATION_H

#include "server/learn/contest.h"

enum {
    PROBATION_FIGHTS = 400,
};

typedef struct Probation {
    const Catalog *catalog;
    const Academy *academy; /* with the experience in use */
    const Experience *candidate;
    int fights; /* against that; each side then has as many again against the league */
    uint64_t seed;
    int threads;
} Probation;

typedef enum Ruling {
    RULING_PASSED,
    RULING_NO_BETTER,     /* than the experience in use, beyond doubt */
    RULING_WORSE_OUTSIDE, /* against the league */
} Ruling;

typedef struct Judgement {
    Ruling ruling;
    int wins;
    int losses;

    /* Wins less losses against the league, unless it fell at the first hurdle. */
    int candidate_points;
    int incumbent_points;
} Judgement;

bool probation_hold(const Probation *probation, Judgement *judgement, Error *error);

/* One sentence. */
Error judgement_text(const Judgement *judgement);

#endif
