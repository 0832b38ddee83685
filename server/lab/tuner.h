/* Improves a doctrine by an evolution strategy: variants of it fight a league, and it moves towards
 * those that did best. Figures change by factors, so that small and large ones fare alike. */
#ifndef SERVER_LAB_TUNER_H
#define SERVER_LAB_TUNER_H

#include "server/learn/contest.h"

enum {
    LEAGUE_MAX = 8,
};

typedef struct Tuning {
    const Catalog *catalog;
    const Skill *skill; /* with which the variants fly */
    int league_size;
    LabPilot league[LEAGUE_MAX];
    LabPilot attacker; /* who starts on a variant's tail */
    int fights;        /* of each variant against each of the league */
    Rng rng;
} Tuning;

/* One generation, in which figures vary by a factor of about e to the `spread`. Gives the variants'
 * mean fitness: 1 for winning every fight, and -1 or less for losing every one. */
bool tuner_improve(Tuning *tuning, float spread, Doctrine *doctrine, float *fitness, Error *error);

#endif
