/* Landscapes for tests. */
#ifndef TESTS_SUPPORT_TERRAINS_H
#define TESTS_SUPPORT_TERRAINS_H

#include "common/world/rng.h"
#include "common/world/terrain.h"

/* Of a shipped map. Valid until the next call. */
const Terrain *terrain_of(const char *map, uint32_t seed, int seats);

/* Somewhere in the terrain's arena, this far above land or sea. */
vec3s place_above_ground_m(const Terrain *terrain, float height_m, Rng *rng);

#endif
