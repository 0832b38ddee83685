#include "client/render/cloudscape.h"

/* The sky is a grid, and each cell has a cloud or none. */
#define CELL_M 2700.0F
#define CLOUD_CHANCE 0.45F
#define HIGH_DECK_CHANCE 0.3F
#define LOW_DECK_M 700.0F
#define HIGH_DECK_M 1900.0F
#define CLEARANCE_M 250.0F
#define SMALLEST_M 240.0F
#define LARGEST_M 950.0F

/* Towers stand where they can hide nobody. */
#define TOWERS_BEYOND_ARENA_M 6000.0F
#define TOWER_CHANCE 0.22F
#define TOWER_SMALLEST_M 1500.0F
#define TOWER_LARGEST_M 3200.0F

/* As shares of a cloud's size. */
#define HALF_HEIGHT 0.33F
#define MIST_BEGINS 1.15F
#define MIST_THICKEST 0.6F

static Cloud cloud_in(int column, int row, float arena_half_width_m, Rng *rng)
{
    const float x_m = ((float)column - CLOUDSCAPE_CELLS / 2.0F + rng_between(rng, 0, 1)) * CELL_M;
    const float y_m = ((float)row - CLOUDSCAPE_CELLS / 2.0F + rng_between(rng, 0, 1)) * CELL_M;
    const float beyond_arena_m = greater(fabsf(x_m), fabsf(y_m)) - arena_half_width_m;

    Cloud cloud = {.base_m = vec3_of(x_m, y_m, LOW_DECK_M), .rng = {rng_next(rng)}};
    if (beyond_arena_m > TOWERS_BEYOND_ARENA_M && rng_between(rng, 0, 1) < TOWER_CHANCE) {
        cloud.size_m = rng_between(rng, TOWER_SMALLEST_M, TOWER_LARGEST_M);
        cloud.tower = rng_between(rng, 0.1F, 0.9F);
    } else {
        cloud.size_m = rng_between(rng, SMALLEST_M, LARGEST_M);
        cloud.base_m.z = rng_between(rng, 0, 1) < HIGH_DECK_CHANCE ? HIGH_DECK_M : LOW_DECK_M;
    }
    return cloud;
}

/* Land would cut the flat puffs with a hard edge. */
static bool touches_land(const Terrain *terrain, const Cloud *cloud)
{
    const vec3s rising_m = vec3_of(cloud->size_m, cloud->size_m * CLOUD_HALF_BREADTH, 0);
    const vec3s falling_m = vec3_of(rising_m.x, -rising_m.y, 0);
    const vec3s below_m = glms_vec3_sub(cloud->base_m, vec3_of(0, 0, CLEARANCE_M));
    return terrain_blocks(terrain, glms_vec3_sub(below_m, rising_m),
                          glms_vec3_add(below_m, rising_m)) ||
           terrain_blocks(terrain, glms_vec3_sub(below_m, falling_m),
                          glms_vec3_add(below_m, falling_m));
}

void cloudscape_fit(Cloudscape *cloudscape, const Terrain *terrain)
{
    if (cloudscape->count > 0 && terrain_recipes_match(cloudscape->recipe, terrain->recipe)) {
        return;
    }
    cloudscape->recipe = terrain->recipe;
    cloudscape->count = 0;

    Rng rng = {terrain->recipe.seed};
    for (int row = 0; row < CLOUDSCAPE_CELLS; row++) {
        for (int column = 0; column < CLOUDSCAPE_CELLS; column++) {
            const Cloud cloud = cloud_in(column, row, terrain->recipe.arena_half_width_m, &rng);
            if (rng_between(&rng, 0, 1) < CLOUD_CHANCE && !touches_land(terrain, &cloud)) {
                cloudscape->clouds[cloudscape->count++] = cloud;
            }
        }
    }
}

static float mist_of(const Cloud *cloud, vec3s point_m)
{
    const vec3s offset = glms_vec3_divs(glms_vec3_sub(point_m, cloud->base_m), cloud->size_m);
    const vec3s within =
        vec3_of(offset.x, offset.y / CLOUD_HALF_BREADTH, offset.z / HALF_HEIGHT - 0.8F);
    return glm_smooth(ramp(glms_vec3_norm(within), MIST_BEGINS, MIST_THICKEST));
}

float cloudscape_mist(const Cloudscape *cloudscape, vec3s point_m)
{
    float thickest = 0;
    for (int i = 0; i < cloudscape->count; i++) {
        thickest = greater(thickest, mist_of(&cloudscape->clouds[i], point_m));
    }
    return thickest;
}

vec3s cloud_shadow_m(const Cloud *cloud, vec3s to_sun, float ground_m)
{
    return vec3_along(cloud->base_m, to_sun, (ground_m - cloud->base_m.z) / to_sun.z);
}
