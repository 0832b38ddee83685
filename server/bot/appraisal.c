#include "server/bot/appraisal.h"

#include "server/bot/vectorised.h"

/* Each unit sums in the same order whatever the width of the vectors, so the bits never differ. */
VECTORISED static float run(const Appraisal *restrict appraisal, const Position *restrict position,
                            Activity *restrict activity)
{
    Activity sums;
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        sums.first[unit] = appraisal->first_bias[unit];
    }
    for (int i = 0; i < FEATURES; i++) {
#pragma GCC unroll 32
        for (int unit = 0; unit < FIRST_UNITS; unit++) {
            sums.first[unit] += position->features[i] * appraisal->first[i][unit];
        }
    }
    for (int unit = 0; unit < FIRST_UNITS; unit++) {
        activity->first[unit] = sums.first[unit] > 0 ? sums.first[unit] : 0;
    }

    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        sums.second[unit] = appraisal->second_bias[unit];
    }
    for (int i = 0; i < FIRST_UNITS; i++) {
#pragma GCC unroll 16
        for (int unit = 0; unit < SECOND_UNITS; unit++) {
            sums.second[unit] += activity->first[i] * appraisal->second[i][unit];
        }
    }

    float value = appraisal->last_bias;
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        activity->second[unit] = sums.second[unit] > 0 ? sums.second[unit] : 0;
        value += activity->second[unit] * appraisal->last[unit];
    }
    return value;
}

float appraise(const Appraisal *appraisal, const Position *position, Activity *activity)
{
    return run(appraisal, position, activity);
}
