#include "common/world/rng.h"

#include <assert.h>

uint64_t rng_next(Rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);

    uint64_t bits = rng->state;
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

int rng_below(Rng *rng, int count)
{
    assert(count > 0);
    return (int)(rng_next(rng) % (uint64_t)count);
}

float rng_between(Rng *rng, float min, float max)
{
    /* A float holds 24 bits exactly. */
    const float share = (float)(rng_next(rng) >> 40) / (float)(1 << 24);
    return min + (max - min) * share;
}

float rng_normal(Rng *rng)
{
    /* Four even draws from this range add up to a variance of 1. */
    const float reach = 0.8660254F;

    float sum = 0;
    for (int draw = 0; draw < 4; draw++) {
        sum += rng_between(rng, -reach, reach);
    }
    return sum;
}
