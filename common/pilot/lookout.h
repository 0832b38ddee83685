/* Looks for land along the ways that a jet may fly. */
#ifndef COMMON_PILOT_LOOKOUT_H
#define COMMON_PILOT_LOOKOUT_H

#include "common/world/terrain.h"

/* A pull-up: straight while the jet rolls upright, then an arc, and then a steady steep climb. */
typedef struct Escape {
    vec3s start_m;
    vec3s path; /* unit */
    float straight_m;
    float radius_m;
} Escape;

/* The sine of the angle at which an escape climbs. */
#define LOOKOUT_ESCAPE_CLIMB 0.75F

/* The least height above land along the escape. Infinite where it crosses none. */
float lookout_clearance_m(const Terrain *terrain, Escape escape);

/* The sine of the lowest climb that stays this far above all land out to `reach_m` on a heading,
 * which is a level unit vector. -1 where there is no land. */
float lookout_skyline(const Terrain *terrain, vec3s from_m, vec3s heading, float reach_m,
                      float margin_m);

#endif
