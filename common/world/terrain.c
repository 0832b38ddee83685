#include "common/world/terrain.h"

/* Here x and y count cells from the grid's south-west corner, and z counts steps. */
static vec3s on_grid(const Terrain *terrain, vec3s point_m)
{
    return vec3_of(point_m.x / terrain->cell_m + TERRAIN_CELLS / 2.0F,
                   point_m.y / terrain->cell_m + TERRAIN_CELLS / 2.0F,
                   point_m.z * TERRAIN_STEPS_PER_M);
}

static int16_t summit_of_tile(const Terrain *terrain, int first_column, int first_row)
{
    int16_t summit = INT16_MIN;
    for (int row = first_row; row <= first_row + TERRAIN_TILE_CELLS; row++) {
        for (int column = first_column; column <= first_column + TERRAIN_TILE_CELLS; column++) {
            if (terrain->heights[row][column] > summit) {
                summit = terrain->heights[row][column];
            }
        }
    }
    return summit;
}

void terrain_survey(Terrain *terrain)
{
    terrain->highest_m = 0;
    for (int row = 0; row < TERRAIN_TILES; row++) {
        for (int column = 0; column < TERRAIN_TILES; column++) {
            const int16_t summit =
                summit_of_tile(terrain, column * TERRAIN_TILE_CELLS, row * TERRAIN_TILE_CELLS);
            terrain->summits[row][column] = summit;
            terrain->highest_m = greater(terrain->highest_m, (float)summit / TERRAIN_STEPS_PER_M);
        }
    }
}

/* Each cell is two triangles that share the diagonal from its south-west corner. */
static float ground_under(const Terrain *terrain, vec3s point)
{
    if (!(point.x >= 0 && point.x < TERRAIN_CELLS && point.y >= 0 && point.y < TERRAIN_CELLS)) {
        return INT16_MIN;
    }

    const int column = (int)point.x;
    const int row = (int)point.y;
    const float east = point.x - (float)column;
    const float north = point.y - (float)row;
    const float first = terrain->heights[row][column];
    const bool is_south_east = east > north;
    const float middle = terrain->heights[is_south_east ? row : row + 1][column + is_south_east];
    const float last = terrain->heights[row + 1][column + 1];
    return first + (middle - first) * greater(east, north) + (last - middle) * lesser(east, north);
}

float terrain_height_m(const Terrain *terrain, float x_m, float y_m)
{
    if (terrain->highest_m <= 0) {
        return 0;
    }
    const float steps = ground_under(terrain, on_grid(terrain, vec3_of(x_m, y_m, 0)));
    return greater(steps / TERRAIN_STEPS_PER_M, 0);
}

bool terrain_contains(const Terrain *terrain, vec3s point_m)
{
    return point_m.z <= terrain->highest_m &&
           point_m.z <= terrain_height_m(terrain, point_m.x, point_m.y);
}

/* A part of a line, as shares of its length. Empty unless `begin` is the lesser. */
typedef struct Stretch {
    float begin;
    float end;
} Stretch;

/* Keeps the part on which one coordinate lies within bounds. */
static Stretch keep_within(Stretch stretch, float from, float to, float min, float max)
{
    if (from == to) {
        return from >= min && from <= max ? stretch : (Stretch){1, 0};
    }
    const float at_min = (min - from) / (to - from);
    const float at_max = (max - from) / (to - from);
    return (Stretch){greater(stretch.begin, lesser(at_min, at_max)),
                     lesser(stretch.end, greater(at_min, at_max))};
}

static int tile_of(float cells)
{
    return (int)clamp(cells / TERRAIN_TILE_CELLS, 0, TERRAIN_TILES - 1);
}

/* The line is at most a tile long, so it touches at most four. */
static bool clears_summits(const Terrain *terrain, vec3s from, vec3s to)
{
    const int16_t *from_row = terrain->summits[tile_of(from.y)];
    const int16_t *to_row = terrain->summits[tile_of(to.y)];
    const int from_column = tile_of(from.x);
    const int to_column = tile_of(to.x);
    return lesser(from.z, to.z) >= greater(greater(from_row[from_column], from_row[to_column]),
                                           greater(to_row[from_column], to_row[to_column]));
}

/* Looks wherever a measure that runs from `first` to `last` along the line is a whole number. */
static bool is_buried_at_edges(const Terrain *terrain, vec3s from, vec3s to, float first,
                               float last)
{
    const float greatest = greater(first, last);
    for (int edge = (int)floorf(lesser(first, last)) + 1; (float)edge < greatest; edge++) {
        const vec3s point = glms_vec3_lerp(from, to, ((float)edge - first) / (last - first));
        if (point.z < ground_under(terrain, point)) {
            return true;
        }
    }
    return false;
}

/* Triangles are flat, so a line is deepest at one of its ends or where it crosses an edge. */
static bool is_buried(const Terrain *terrain, vec3s from, vec3s to)
{
    return from.z < ground_under(terrain, from) || to.z < ground_under(terrain, to) ||
           is_buried_at_edges(terrain, from, to, from.x, to.x) ||
           is_buried_at_edges(terrain, from, to, from.y, to.y) ||
           is_buried_at_edges(terrain, from, to, from.x - from.y, to.x - to.y);
}

bool terrain_blocks(const Terrain *terrain, vec3s from_m, vec3s to_m)
{
    if (terrain->highest_m <= 0 || lesser(from_m.z, to_m.z) >= terrain->highest_m) {
        return false;
    }

    const vec3s from = on_grid(terrain, from_m);
    const vec3s to = on_grid(terrain, to_m);
    Stretch low = keep_within((Stretch){0, 1}, from_m.z, to_m.z, -INFINITY, terrain->highest_m);
    low = keep_within(low, from.x, to.x, 0, TERRAIN_CELLS);
    low = keep_within(low, from.y, to.y, 0, TERRAIN_CELLS);
    if (!(low.begin < low.end)) {
        return false;
    }

    const float cells = greater(fabsf(to.x - from.x), fabsf(to.y - from.y)) * (low.end - low.begin);
    const int pieces = 1 + (int)lesser(cells / TERRAIN_TILE_CELLS, TERRAIN_TILES);
    const vec3s step =
        glms_vec3_scale(glms_vec3_sub(to, from), (low.end - low.begin) / (float)pieces);

    vec3s begin = glms_vec3_lerp(from, to, low.begin);
    for (int piece = 0; piece < pieces; piece++) {
        const vec3s end = glms_vec3_add(begin, step);
        if (!clears_summits(terrain, begin, end) && is_buried(terrain, begin, end)) {
            return true;
        }
        begin = end;
    }
    return false;
}
