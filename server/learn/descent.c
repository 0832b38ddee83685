#include "server/learn/descent.h"

#include <math.h>

#include "server/bot/lanes.h"

#define FIRST_SPREAD 0.2F
#define MOMENTUM_KEPT 0.9F
#define SPREAD_KEPT 0.999F
#define LEAST_SPREAD 1e-6F
#define WEIGHT_DECAY 0.02F
#define SETTLING_SHARE 0.002F

Appraisal appraisal_at_random(Rng *rng)
{
    Appraisal appraisal;
    for (int i = 0; i < APPRAISAL_WEIGHTS; i++) {
        appraisal.weights[i] = FIRST_SPREAD * rng_normal(rng);
    }
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        appraisal.last[unit] *= FIRST_SPREAD;
    }
    return appraisal;
}

/* Passes the error back through the layers. */
VECTORISED static void blame(const Appraisal *restrict appraisal, const Position *restrict position,
                             const Activity *restrict activity, float error,
                             Appraisal *restrict gradient)
{
    float second[SECOND_UNITS];
    gradient->last_bias += error;
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        const float share = error * appraisal->last[unit];
        second[unit] = activity->second[unit] > 0 ? share : 0;
        gradient->last[unit] += error * activity->second[unit];
        gradient->second_bias[unit] += second[unit];
    }

    float first[FIRST_UNITS] = {0};
    for (int i = 0; i < FIRST_UNITS; i++) {
        if (activity->first[i] > 0) {
            for (int unit = 0; unit < SECOND_UNITS; unit++) {
                gradient->second[i][unit] += activity->first[i] * second[unit];
            }
            for (int unit = 0; unit < SECOND_UNITS; unit++) {
                first[i] += appraisal->second[i][unit] * second[unit];
            }
        }
        gradient->first_bias[i] += first[i];
    }

    for (int i = 0; i < FEATURES; i++) {
        for (int unit = 0; unit < FIRST_UNITS; unit++) {
            gradient->first[i][unit] += position->features[i] * first[unit];
        }
    }
}

float descent_consider(Descent *descent, const Position *position, float target)
{
    Activity activity;
    const float error = appraise(&descent->appraisal, position, &activity) - target;
    blame(&descent->appraisal, position, &activity, error, &descent->gradient);
    return error;
}

void descent_step(Descent *descent, float rate)
{
    descent->spread_bias += (1 - descent->spread_bias) * (1 - SPREAD_KEPT);
    for (int i = 0; i < APPRAISAL_WEIGHTS; i++) {
        const float slope = descent->gradient.weights[i];
        float *momentum = &descent->momentum.weights[i];
        float *spread = &descent->spread.weights[i];
        float *weight = &descent->appraisal.weights[i];

        *momentum += (slope - *momentum) * (1 - MOMENTUM_KEPT);
        *spread += (slope * slope - *spread) * (1 - SPREAD_KEPT);
        const float stride = *momentum / (sqrtf(*spread / descent->spread_bias) + LEAST_SPREAD);
        *weight -= rate * (stride + WEIGHT_DECAY * *weight);
        descent->settled.weights[i] += (*weight - descent->settled.weights[i]) * SETTLING_SHARE;
        descent->gradient.weights[i] = 0;
    }
}
