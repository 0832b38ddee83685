#include "common/world/terrain.h"

/* Each cell is two triangles that share the diagonal from its south-west corner. */
float terrain_height_m(const Terrain *terrain, float x_m, float y_m)
{
    if (terrain->highest_m <= 0) {
        return 0;
    }
    const float x = x_m / terrain->cell_m + TERRAIN_CELLS / 2.0F;
    const float y = y_m / terrain->cell_m + TERRAIN_CELLS / 2.0F;
    if (!(x >= 0 && x < TERRAIN_CELLS && y >= 0 && y < TERRAIN_CELLS)) {
        return 0;
    }

    const int column = (int)x;
    const int row = (int)y;
    const float east = x - (float)column;
    const float north = y - (float)row;
    const float first = terrain->heights[row][column];
    const float middle =
        east > north ? terrain->heights[row][column + 1] : terrain->heights[row + 1][column];
    const float last = terrain->heights[row + 1][column + 1];

    const float steps =
        first + (middle - first) * greater(east, north) + (last - middle) * lesser(east, north);
    return greater(steps / TERRAIN_STEPS_PER_M, 0);
}

bool terrain_contains(const Terrain *terrain, vec3s point_m)
{
    return point_m.z <= terrain->highest_m &&
           point_m.z <= terrain_height_m(terrain, point_m.x, point_m.y);
}

bool terrain_blocks(const Terrain *terrain, vec3s from_m, vec3s to_m)
{
    if (terrain->highest_m <= 0 || lesser(from_m.z, to_m.z) > terrain->highest_m) {
        return false;
    }

    const int steps = 1 + (int)(glms_vec3_distance(from_m, to_m) / terrain->cell_m);
    for (int step = 1; step < steps; step++) {
        if (terrain_contains(terrain, glms_vec3_lerp(from_m, to_m, (float)step / (float)steps))) {
            return true;
        }
    }
    return false;
}
