/* The terrain's triangles, coarser with distance. Uses no OpenGL.
 *
 * Each level of detail keeps every other row and column of the one before. Before a vertex is
 * dropped it slides onto a neighbour that stays, so nothing pops and patches meet without cracks.
 * Detail is whole up to `reach_cells`, which is above 24, and halves as the distance doubles.
 */
#ifndef CLIENT_RENDER_GROUND_MESH_H
#define CLIENT_RENDER_GROUND_MESH_H

#include "client/scene/camera.h"
#include "common/world/terrain.h"

enum {
    GROUND_SIDE = TERRAIN_CELLS + 1,
    GROUND_VERTICES = GROUND_SIDE * GROUND_SIDE,
    GROUND_LEVELS = 4,
    GROUND_PATCH_CELLS = 2 * TERRAIN_TILE_CELLS,
    GROUND_PATCHES_ACROSS = TERRAIN_CELLS / GROUND_PATCH_CELLS,
    GROUND_PATCHES = GROUND_PATCHES_ACROSS * GROUND_PATCHES_ACROSS,
    GROUND_PATCH_INDICES_MAX = 6 * GROUND_PATCH_CELLS * GROUND_PATCH_CELLS,
};

typedef struct GroundVertex {
    vec3s position_m;
    vec3s merged_m;      /* the neighbour that it slides onto */
    vec2s slide_range_m; /* the distances from the eye at which it sets off and arrives */
} GroundVertex;

/* The terrain must have land. Vertices are numbered row by row. */
GroundVertex ground_mesh_vertex(const Terrain *terrain, float reach_cells, uint32_t index);

/* How far the eye is above all the land. With the distance on the map, it decides the detail. */
float ground_mesh_overhead_m(const Terrain *terrain, const Camera *camera);

/* A square of land to draw. */
typedef struct GroundPatch {
    int first_vertex; /* its south-west corner */
    int level;        /* 0 keeps every point */
} GroundPatch;

/* The corners of any patch's triangles, counted from its first vertex. Returns how many. */
int ground_mesh_pattern(int level, uint32_t indices[GROUND_PATCH_INDICES_MAX]);

/* Lists the dry patches in view, roughly the nearest first. Returns how many. */
int ground_mesh_select(const Terrain *terrain, float reach_cells, const Camera *camera,
                       float aspect, GroundPatch patches[GROUND_PATCHES]);

#endif
