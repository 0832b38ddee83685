/* Where the clouds are: on one deck below the fight, on a thin one in the midst of it, and in
 * towers round the arena. Every pilot of a match sees the same. Uses no OpenGL. */
#ifndef CLIENT_RENDER_CLOUDSCAPE_H
#define CLIENT_RENDER_CLOUDSCAPE_H

#include "common/world/rng.h"
#include "common/world/terrain.h"

/* As a share of a cloud's size. */
#define CLOUD_HALF_BREADTH 0.6F

enum {
    CLOUDSCAPE_CELLS = 40,
};

typedef struct Cloud {
    vec3s base_m;
    float size_m; /* half its length, which runs east */
    float tower;  /* how far its middle is heaped up, as a share of its size */
    Rng rng;      /* for its puffs */
} Cloud;

/* All zero is a clear sky. */
typedef struct Cloudscape {
    TerrainRecipe recipe;
    int count;
    Cloud clouds[CLOUDSCAPE_CELLS * CLOUDSCAPE_CELLS];
} Cloudscape;

/* Costs nothing while the terrain stays the same. */
void cloudscape_fit(Cloudscape *cloudscape, const Terrain *terrain);

/* From 0 in clear air to 1 in the heart of a cloud. */
float cloudscape_mist(const Cloudscape *cloudscape, vec3s point_m);

/* The middle of a cloud's shadow on level ground of this height. */
vec3s cloud_shadow_m(const Cloud *cloud, vec3s to_sun, float ground_m);

#endif
