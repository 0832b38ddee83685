/* Seeded random numbers (SplitMix64). The same seed gives the same sequence everywhere. */
#ifndef COMMON_WORLD_RNG_H
#define COMMON_WORLD_RNG_H

#include <stdint.h>

/* Any value is a good seed. */
typedef struct Rng {
    uint64_t state;
} Rng;

uint64_t rng_next(Rng *rng);

/* From 0 up to but not including `count`, which is positive. */
int rng_below(Rng *rng, int count);

float rng_between(Rng *rng, float min, float max);

/* Close to a normal distribution with mean 0 and deviation 1, and never beyond 3.5. */
float rng_normal(Rng *rng);

#endif
