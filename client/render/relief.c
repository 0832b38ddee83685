#include "client/render/relief.h"

#define CLEAR_DEPTH_M 60.0F

/* The search for land that hides the sun takes ever longer steps. */
#define SHADOW_FIRST_STEP_CELLS 2.0F
#define SHADOW_STEP_GROWTH 1.4F
#define SHADOW_SOFTNESS 0.1F /* as a slope */

#define CLOUD_SHADE 0.7F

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

static int nearest_line(const Terrain *terrain, float place_m)
{
    return (int)clamp(place_m / terrain->cell_m + TERRAIN_CELLS / 2.0F, 0, TERRAIN_CELLS - 1);
}

static float cloud_cover(const Cloud *cloud, vec3s to_sun, vec3s ground_m)
{
    const vec3s offset_m = glms_vec3_sub(ground_m, cloud_shadow_m(cloud, to_sun, ground_m.z));
    const float outward = hypotf(offset_m.x, offset_m.y / CLOUD_HALF_BREADTH) / cloud->size_m;
    return ground_m.z > 0 && ground_m.z < cloud->base_m.z ? ramp(outward, 1, 0.7F) : 0;
}

static void add_cloud_shadow(Relief *relief, const Terrain *terrain, const Cloud *cloud,
                             vec3s to_sun)
{
    /* The higher the land, the nearer to the cloud its shadow falls. */
    const vec3s lowest_m = cloud_shadow_m(cloud, to_sun, 0);
    const vec3s highest_m = cloud_shadow_m(cloud, to_sun, terrain->highest_m);
    const vec3s from_m = glms_vec3_subs(glms_vec3_minv(lowest_m, highest_m), cloud->size_m);
    const vec3s to_m = glms_vec3_adds(glms_vec3_maxv(lowest_m, highest_m), cloud->size_m);

    const int north = nearest_line(terrain, to_m.y);
    const int east = nearest_line(terrain, to_m.x);
    for (int row = nearest_line(terrain, from_m.y); row < north; row++) {
        for (int column = nearest_line(terrain, from_m.x); column < east; column++) {
            const vec3s ground_m =
                vec3_of(terrain_line_m(terrain, column), terrain_line_m(terrain, row),
                        height_m(terrain, column, row));
            uint8_t *sunlit = &relief->texels[row][column].sunlit;
            *sunlit = (uint8_t)((float)*sunlit *
                                (1 - CLOUD_SHADE * cloud_cover(cloud, to_sun, ground_m)));
        }
    }
}

void relief_add_cloud_shadows(Relief *relief, const Terrain *terrain, const Cloudscape *cloudscape,
                              vec3s to_sun)
{
    for (int i = 0; i < cloudscape->count; i++) {
        add_cloud_shadow(relief, terrain, &cloudscape->clouds[i], to_sun);
    }
}
