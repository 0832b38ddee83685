#include "client/render/relief.h"

#define CLEAR_DEPTH_M 60.0F

/* The search for land that hides the sun takes ever longer steps. */
#define SHADOW_FIRST_STEP_CELLS 2.0F
#define SHADOW_STEP_GROWTH 1.4F
#define SHADOW_SOFTNESS 0.1F /* as a slope */

static float height_m(const Terrain *terrain, int column, int row)
{
    return (float)terrain->heights[row < 0 ? 0 : row][column < 0 ? 0 : column] /
           TERRAIN_STEPS_PER_M;
}

static vec3s normal_at(const Terrain *terrain, int column, int row)
{
    return vec3_unit(
        vec3_of(height_m(terrain, column - 1, row) - height_m(terrain, column + 1, row),
                height_m(terrain, column, row - 1) - height_m(terrain, column, row + 1),
                2 * terrain->cell_m));
}

/* `sunward` is one metre long on the map. */
static float sunlit_share(const Terrain *terrain, vec3s point_m, vec3s sunward)
{
    float least_clearance = SHADOW_SOFTNESS;
    float distance_m = SHADOW_FIRST_STEP_CELLS * terrain->cell_m;
    vec3s ray_m = vec3_along(point_m, sunward, distance_m);
    while (ray_m.z < terrain->highest_m && least_clearance > -SHADOW_SOFTNESS) {
        const float clearance_m = ray_m.z - terrain_height_m(terrain, ray_m.x, ray_m.y);
        least_clearance = lesser(least_clearance, clearance_m / distance_m);
        distance_m *= SHADOW_STEP_GROWTH;
        ray_m = vec3_along(point_m, sunward, distance_m);
    }
    return ramp(least_clearance, -SHADOW_SOFTNESS, SHADOW_SOFTNESS);
}

static uint8_t byte_of(float value, float least, float most)
{
    return (uint8_t)(UINT8_MAX * ramp(value, least, most));
}

void relief_bake(Relief *relief, const Terrain *terrain, vec3s to_sun)
{
    const vec3s sunward = glms_vec3_scale(to_sun, 1 / hypotf(to_sun.x, to_sun.y));
    for (int row = 0; row < TERRAIN_CELLS; row++) {
        for (int column = 0; column < TERRAIN_CELLS; column++) {
            const float ground_m = height_m(terrain, column, row);
            const vec3s surface_m = vec3_of(terrain_line_m(terrain, column),
                                            terrain_line_m(terrain, row), greater(ground_m, 0));
            const vec3s normal = normal_at(terrain, column, row);
            const bool is_deep = ground_m < -CLEAR_DEPTH_M;
            relief->texels[row][column] = (ReliefTexel){
                .east = byte_of(normal.x, -1, 1),
                .north = byte_of(normal.y, -1, 1),
                .sunlit = byte_of(is_deep ? 1 : sunlit_share(terrain, surface_m, sunward), 0, 1),
                .depth = byte_of(-ground_m, 0, CLEAR_DEPTH_M),
            };
        }
    }
}
