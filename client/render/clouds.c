#include "client/render/clouds.h"

#include "common/world/rng.h"

/* The sky is a grid, and each cell has a cloud or none. */
#define CELL_M 2700.0F
#define CLOUD_CHANCE 0.45F
#define HIGH_DECK_CHANCE 0.3F
#define LOW_DECK_M 700.0F
#define HIGH_DECK_M 1900.0F
#define CLEARANCE_M 250.0F
#define SMALLEST_M 240.0F
#define LARGEST_M 950.0F
#define OPACITY 0.88F
#define FADES_M 11000.0F
#define GONE_M (CELLS_OUT * CELL_M)

/* As shares of a cloud's size, which is half its length. */
#define HALF_BREADTH 0.6F
#define HALF_HEIGHT 0.33F
#define MIST_BEGINS 1.15F
#define MIST_THICKEST 0.6F

enum {
    CELLS_OUT = 9,
    PUFFS = 16,
};

typedef struct Cloud {
    vec3s base_m;
    float size_m; /* 0 where there is none */
    Rng rng;      /* for its puffs */
} Cloud;

static int cell_of(float place_m)
{
    return (int)floorf(place_m / CELL_M);
}

static Cloud cloud_in(const Terrain *terrain, int east, int north)
{
    Rng rng = {((uint64_t)(uint32_t)east << 32U) | (uint32_t)north};
    rng.state = rng_next(&rng) + (terrain == NULL ? 0 : terrain->recipe.seed);
    if (rng_between(&rng, 0, 1) > CLOUD_CHANCE) {
        return (Cloud){0};
    }

    const float x_m = ((float)east + rng_between(&rng, 0, 1)) * CELL_M;
    const float y_m = ((float)north + rng_between(&rng, 0, 1)) * CELL_M;
    const float z_m = rng_between(&rng, 0, 1) < HIGH_DECK_CHANCE ? HIGH_DECK_M : LOW_DECK_M;
    const float size_m = rng_between(&rng, SMALLEST_M, LARGEST_M);
    return (Cloud){vec3_of(x_m, y_m, z_m), size_m, rng};
}

/* Land would cut the flat puffs with a hard edge. */
static bool touches_land(const Terrain *terrain, const Cloud *cloud)
{
    const vec3s rising_m = vec3_of(cloud->size_m, cloud->size_m * HALF_BREADTH, 0);
    const vec3s falling_m = vec3_of(rising_m.x, -rising_m.y, 0);
    const vec3s below_m = glms_vec3_sub(cloud->base_m, vec3_of(0, 0, CLEARANCE_M));
    return terrain != NULL && (terrain_blocks(terrain, glms_vec3_sub(below_m, rising_m),
                                              glms_vec3_add(below_m, rising_m)) ||
                               terrain_blocks(terrain, glms_vec3_sub(below_m, falling_m),
                                              glms_vec3_add(below_m, falling_m)));
}

/* Large puffs in the middle and small ones round them, all on one flat base. */
static void add_puffs(Sprites *sprites, Cloud cloud, Tint tint)
{
    for (int i = 0; i < PUFFS; i++) {
        const float outward = (float)i / PUFFS;
        const float heading_rad = rng_between(&cloud.rng, 0, 2 * GLM_PIf);
        const float radius_m =
            cloud.size_m * mix(0.42F, 0.2F, outward) * rng_between(&cloud.rng, 0.8F, 1.2F);
        const vec3s offset_m =
            vec3_of(cosf(heading_rad) * outward * cloud.size_m,
                    sinf(heading_rad) * outward * cloud.size_m * HALF_BREADTH, radius_m * 0.7F);
        sprites_puff(sprites, glms_vec3_add(cloud.base_m, offset_m), radius_m, tint, i);
    }
}

void clouds_add(Sprites *sprites, const Terrain *terrain, Colour colour)
{
    const vec3s eye_m = sprites->camera.eye_m;
    for (int north = -CELLS_OUT; north <= CELLS_OUT; north++) {
        for (int east = -CELLS_OUT; east <= CELLS_OUT; east++) {
            const Cloud cloud =
                cloud_in(terrain, cell_of(eye_m.x) + east, cell_of(eye_m.y) + north);
            const float presence = ramp(glms_vec3_distance(cloud.base_m, eye_m), GONE_M, FADES_M);
            if (cloud.size_m > 0 && presence > 0 &&
                sprites_in_view(sprites, cloud.base_m, 2 * cloud.size_m) &&
                !touches_land(terrain, &cloud)) {
                add_puffs(sprites, cloud, tint_solid(colour, OPACITY * presence));
            }
        }
    }
}

static float mist_of(const Cloud *cloud, vec3s point_m)
{
    const vec3s offset = glms_vec3_divs(glms_vec3_sub(point_m, cloud->base_m), cloud->size_m);
    const vec3s within = vec3_of(offset.x, offset.y / HALF_BREADTH, offset.z / HALF_HEIGHT - 0.8F);
    return glm_smooth(ramp(glms_vec3_norm(within), MIST_BEGINS, MIST_THICKEST));
}

float clouds_mist(const Terrain *terrain, vec3s point_m)
{
    float thickest = 0;
    for (int north = -1; north <= 1; north++) {
        for (int east = -1; east <= 1; east++) {
            const Cloud cloud =
                cloud_in(terrain, cell_of(point_m.x) + east, cell_of(point_m.y) + north);
            const float mist = cloud.size_m > 0 ? mist_of(&cloud, point_m) : 0;
            if (mist > thickest && !touches_land(terrain, &cloud)) {
                thickest = mist;
            }
        }
    }
    return thickest;
}
