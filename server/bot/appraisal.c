/* Each unit sums in the same order whatever the width of the vectors, so the bits never differ. */
#include "server/bot/appraisal.h"

enum {
    /* Sums that grow side by side: enough to hide the time that each addition takes. */
    UNITS_AT_ONCE = 8,
};

/* Weights are by input and then by unit. Inputs and outputs have `width` lanes each. */
static inline void fire(const float *restrict inputs, int input_count,
                        const float *restrict weights, const float *restrict biases,
                        float *restrict outputs, int unit_count, int width)
{
    for (int first = 0; first < unit_count; first += UNITS_AT_ONCE) {
        float sums[UNITS_AT_ONCE * LANES];
        for (int at = 0; at < UNITS_AT_ONCE * width; at++) {
            sums[at] = biases[first + at / width];
        }

        for (int input = 0; input < input_count; input++) {
#pragma GCC unroll 8
            for (int unit = 0; unit < UNITS_AT_ONCE; unit++) {
                const float weight = weights[input * unit_count + first + unit];
                for (int lane = 0; lane < width; lane++) {
                    sums[unit * width + lane] += inputs[input * width + lane] * weight;
                }
            }
        }

        for (int at = 0; at < UNITS_AT_ONCE * width; at++) {
            outputs[first * width + at] = sums[at] > 0 ? sums[at] : 0;
        }
    }
}

static inline void run(const Appraisal *appraisal, const float *features, float *first,
                       float *second, float *restrict values, int width)
{
    fire(features, FEATURES, (const float *)appraisal->first, appraisal->first_bias, first,
         FIRST_UNITS, width);
    fire(first, FIRST_UNITS, (const float *)appraisal->second, appraisal->second_bias, second,
         SECOND_UNITS, width);

    for (int lane = 0; lane < width; lane++) {
        values[lane] = appraisal->last_bias;
    }
    for (int unit = 0; unit < SECOND_UNITS; unit++) {
        for (int lane = 0; lane < width; lane++) {
            values[lane] += second[unit * width + lane] * appraisal->last[unit];
        }
    }
}

VECTORISED static float run_one(const Appraisal *appraisal, const Position *position,
                                Activity *activity)
{
    float value = 0;
    run(appraisal, position->features, activity->first, activity->second, &value, 1);
    return value;
}

VECTORISED static void run_lanes(const Appraisal *appraisal, const float *features, float *values)
{
    float first[FIRST_UNITS * LANES];
    float second[SECOND_UNITS * LANES];
    run(appraisal, features, first, second, values, LANES);
}

float appraise(const Appraisal *appraisal, const Position *position, Activity *activity)
{
    return run_one(appraisal, position, activity);
}

void appraise_lanes(const Appraisal *appraisal, float features[FEATURES][LANES],
                    float values[LANES])
{
    run_lanes(appraisal, (const float *)features, values);
}
