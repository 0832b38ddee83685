/* Tests the coach's advice: a rookie loses a duel, and then flies again from each of its turning
 * points, once following the advice and once without it. */
#ifndef SERVER_LAB_RETRIAL_H
#define SERVER_LAB_RETRIAL_H

#include "server/coach/coach.h"

enum {
    RETRIAL_SURVIVAL_S = 20,
};

typedef struct RetrialRules {
    const Catalog *catalog;
    const Academy *academy;
    SkillId opponent;
    int flights; /* from each turning point, each way */
} RetrialRules;

typedef struct Survivals {
    int points;
    int advised; /* flights that were survived */
    int unadvised;
} Survivals;

typedef struct RetrialResult {
    bool was_lost; /* or else there is no more to it */
    Survivals after_deaths;
    Survivals after_chances;
} RetrialResult;

/* Where one thread flies. NULL when memory runs out. */
typedef struct Retrial Retrial;
Retrial *retrial_create(const RetrialRules *rules);
void retrial_destroy(Retrial *retrial);

/* Equal seeds give equal results, whatever was flown before. */
RetrialResult retrial_run(Retrial *retrial, uint64_t seed);

#endif
