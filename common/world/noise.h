/* Smooth random fields. Integer hashing and plain arithmetic give the same bits on every CPU. */
#ifndef COMMON_WORLD_NOISE_H
#define COMMON_WORLD_NOISE_H

#include <stdint.h>

#include "common/flight/maths.h"

/* Features are about one unit across. Each seed gives another field. */

/* From -1 to 1, and mostly within half of that. */
float noise_smooth(uint32_t seed, vec2s at);

/* Much the same, with finer and finer detail added. */
float noise_rough(uint32_t seed, vec2s at);

/* From 0 to 1: sharp crests with gullies down their sides. */
float noise_ridges(uint32_t seed, vec2s at);

/* The distance to the nearest wall of an uneven honeycomb, whose corners are rounded. */
float noise_honeycomb(uint32_t seed, vec2s at);

#endif
