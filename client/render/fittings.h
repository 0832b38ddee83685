/* Where flames and trails attach to a shape, in the jet's frame. */
#ifndef CLIENT_RENDER_FITTINGS_H
#define CLIENT_RENDER_FITTINGS_H

#include "common/flight/maths.h"
#include "common/world/shape.h"

enum {
    NOZZLES_MAX = 2 * SHAPE_BODIES_MAX,
};

typedef struct Nozzle {
    vec3s exit_m;
    float radius_m;
} Nozzle;

typedef struct Fittings {
    vec3s muzzle_m;
    vec3s roundel_m; /* x and y of its middle on the left wing, and its radius */
    vec3s left_wingtip_m;
    int nozzle_count;
    Nozzle nozzles[NOZZLES_MAX];
} Fittings;

Fittings fittings_of(const Shape *shape);

#endif
