/* The ground: a square grid of heights centred on the origin, with the sea all round. */
#ifndef COMMON_WORLD_TERRAIN_H
#define COMMON_WORLD_TERRAIN_H

#include <stdint.h>

#include "common/flight/maths.h"
#include "common/world/map.h"

enum {
    TERRAIN_CELLS = 512,
    TERRAIN_STEPS_PER_M = 8,
    TERRAIN_TILE_CELLS = 8,
    TERRAIN_TILES = TERRAIN_CELLS / TERRAIN_TILE_CELLS,
};

/* With the catalog, all that a client needs to make the server's terrain. */
typedef struct TerrainRecipe {
    uint8_t map; /* index into the catalog */
    uint32_t seed;
    uint16_t arena_half_width_m; /* the land reaches somewhat beyond */
} TerrainRecipe;

/* Plain data, and large. All zero is open sea. */
typedef struct Terrain {
    TerrainRecipe recipe;
    float cell_m;
    float highest_m; /* 0 where there is no land, and then the heights mean nothing */

    /* Both are in steps, by y and then x, and negative under the sea. */
    int16_t heights[TERRAIN_CELLS + 1][TERRAIN_CELLS + 1];
    int16_t summits[TERRAIN_TILES][TERRAIN_TILES]; /* the highest point of each tile */
} Terrain;

/* The same recipe gives the same bits on every CPU. */
void terrain_generate(Terrain *terrain, const Map *map, TerrainRecipe recipe);

/* Works out the summits and the highest point from the heights. */
void terrain_survey(Terrain *terrain);

static inline bool terrain_recipes_match(TerrainRecipe a, TerrainRecipe b)
{
    return a.map == b.map && a.seed == b.seed && a.arena_half_width_m == b.arena_half_width_m;
}

/* The x of a column of heights, or the y of a row. */
static inline float terrain_line_m(const Terrain *terrain, int index)
{
    return ((float)index - TERRAIN_CELLS / 2.0F) * terrain->cell_m;
}

/* Of land or sea, so never negative. */
float terrain_height_m(const Terrain *terrain, float x_m, float y_m);

/* Whether this point is on or under land or sea. */
bool terrain_contains(const Terrain *terrain, vec3s point_m);

/* Whether land lies on the straight line between two points. Exact: no ridge is too thin. */
bool terrain_blocks(const Terrain *terrain, vec3s from_m, vec3s to_m);

#endif
