/* Many fights under the same rules, on many threads. */
#ifndef SERVER_LEARN_CONTEST_H
#define SERVER_LEARN_CONTEST_H

#include "common/sys/onlooker.h"
#include "server/learn/fight.h"

typedef struct Contest {
    FightRules rules;
    int fights; /* at least 1; the sides swap at each */
    uint64_t seed;
    int threads; /* 0 for one on each core. The tally does not depend on it. */
    Onlooker onlooker;

    /* Optional: hears each result before the next fight begins, so all run on one thread. */
    void (*review)(void *reviewer, const FightResult *result);
    void *reviewer;
} Contest;

typedef struct Tally {
    int wins[FIGHTERS];
    int crashes[FIGHTERS];
    int draws;
    int time_outs;       /* among the draws */
    int collisions;      /* among the draws */
    float median_kill_s; /* of the fights that were won; NaN if none was */
    float health_lead;   /* the mean of A's health less B's at the end */
    float seconds;       /* of all the fights */
} Tally;

uint64_t contest_fight_seed(uint64_t contest_seed, int number);

/* Stops at the first pilot who fails. */
bool contest_run(const Contest *contest, Tally *tally, Error *error);

#endif
