#include "server/learn/confidence.h"

#include <math.h>

/* 95% of a normal distribution lies within this many deviations of its mean. */
#define DEVIATIONS 1.959964

Share confidence_share(int successes, int trials)
{
    const double counted = (double)successes / trials;
    const double squared = DEVIATIONS * DEVIATIONS;
    const double centre = (successes + squared / 2) / (trials + squared);
    const double reach =
        DEVIATIONS * sqrt(successes * (1 - counted) + squared / 4) / (trials + squared);
    return (Share){counted, fmax(centre - reach, 0), fmin(centre + reach, 1)};
}
