/* Fits an appraisal to examples by gradient descent, with Adam. */
#ifndef SERVER_LEARN_DESCENT_H
#define SERVER_LEARN_DESCENT_H

#include "common/world/rng.h"
#include "server/bot/appraisal.h"

/* Starts zeroed, but for its first two. */
typedef struct Descent {
    Appraisal appraisal;
    Appraisal settled; /* the mean of its recent steps, which is steadier than any of them */

    Appraisal gradient;
    Appraisal momentum;
    Appraisal spread;
    float spread_bias; /* how much of the spread its steps so far have filled */
} Descent;

Appraisal appraisal_at_random(Rng *rng);

/* Adds one example to the next step. Returns its error. */
float descent_consider(Descent *descent, const Position *position, float target);

void descent_step(Descent *descent, float rate);

#endif
