/* What the ground's shaders need to know of each point, worked out once for a terrain. */
#ifndef CLIENT_RENDER_RELIEF_H
#define CLIENT_RENDER_RELIEF_H

#include "client/render/cloudscape.h"
#include "common/world/terrain.h"

typedef struct ReliefTexel {
    uint8_t east; /* of the normal, with 0 at the middle of the range */
    uint8_t north;
    uint8_t sunlit; /* 0 in the shadow of other land, and less than full under a cloud */
    uint8_t depth;  /* of the water, from none to as deep as can be seen into */
} ReliefTexel;

typedef struct Relief {
    ReliefTexel texels[TERRAIN_CELLS][TERRAIN_CELLS]; /* one for each cell's south-west corner */
} Relief;

void relief_bake(Relief *relief, const Terrain *terrain, vec3s to_sun);

/* Darkens dry land only. */
void relief_add_cloud_shadows(Relief *relief, const Terrain *terrain, const Cloudscape *cloudscape,
                              vec3s to_sun);

#endif
