/* A stand-in shoots at a hard-turning target, pass after pass. Only its connection varies. */
#ifndef TESTS_HARNESS_GUNNERY_H
#define TESTS_HARNESS_GUNNERY_H

#include "tests/harness/rig.h"

typedef struct Gunnery {
    float hits;
    float hit_rate;
} Gunnery;

Gunnery gunnery_measure(Weather weather, Hooks hooks);

#endif
