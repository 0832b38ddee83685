#include "client/render/weather.h"

#include "common/world/rng.h"

const Weather WEATHER_FAIR = {
    .to_sun = {{0.64F, 0.6F, 0.48F}},
    .visibility_m = 30000,
    .haze_colour = {{0.76F, 0.85F, 0.92F}},
};

#define SUN_DISTANCE_M 100000.0F
#define SUN_RADIUS_RAD 0.035F
#define SUN_HALO_RAD 0.13F

/* The sky is a grid, and each cell has a cloud or none. */
#define CLOUD_CELL_M 2900.0F
#define CLOUD_CHANCE 0.42F
#define CLOUD_BASE_M 700.0F
#define CLOUD_CLEARANCE_M 250.0F
#define CLOUD_SMALLEST_M 220.0F
#define CLOUD_LARGEST_M 1000.0F
#define CLOUD_OPACITY 0.85F
#define CLOUD_FADES_M 11000.0F
#define CLOUD_GONE_M (CLOUD_CELLS_OUT * CLOUD_CELL_M)

#define MOTE_FIELD_M 220.0F
#define MOTE_BLUR_S 0.03F
#define MOTE_RADIUS_M 0.07F
#define MOTE_OPACITY 0.3F

enum {
    CLOUD_CELLS_OUT = 9,
    CLOUD_PUFFS = 16,
    MOTES = 90,
};

/* Sprites are hazed by their distance, which the sun must make up for. */
void weather_add_sun(Sprites *sprites, const Weather *weather)
{
    const vec3s sun_m = vec3_along(sprites->camera.eye_m, weather->to_sun, SUN_DISTANCE_M);
    const float through_haze = expf(SUN_DISTANCE_M / weather->visibility_m);

    Colour light = glms_vec4_scale(COLOUR_FLASH, through_haze);
    sprites_glow(sprites, sun_m, SUN_DISTANCE_M * SUN_RADIUS_RAD,
                 (Tint){{3 * light.r, 3 * light.g, 3 * light.b, 0}});
    sprites_glow(sprites, sun_m, SUN_DISTANCE_M * SUN_HALO_RAD,
                 (Tint){{light.r / 3, light.g / 3, light.b / 3, 0}});
}

/* Large puffs in the middle and small ones round them, all on one flat base. */
static void add_cloud(Sprites *sprites, vec3s base_m, float size_m, float opacity, Rng *rng)
{
    for (int i = 0; i < CLOUD_PUFFS; i++) {
        const float outward = (float)i / CLOUD_PUFFS;
        const float heading_rad = rng_between(rng, 0, 2 * GLM_PIf);
        const float radius_m = size_m * mix(0.42F, 0.2F, outward) * rng_between(rng, 0.8F, 1.2F);
        const vec3s offset_m =
            vec3_of(cosf(heading_rad) * outward * size_m,
                    sinf(heading_rad) * outward * size_m * 0.6F, radius_m * 0.7F);
        sprites_puff(sprites, glms_vec3_add(base_m, offset_m), radius_m,
                     tint_solid(COLOUR_VAPOUR, opacity), i);
    }
}

/* Land would cut the flat puffs with a hard edge. */
static bool touches_land(const Terrain *terrain, vec3s base_m, float size_m)
{
    const vec3s rising_m = vec3_of(size_m, size_m * 0.6F, 0);
    const vec3s falling_m = vec3_of(rising_m.x, -rising_m.y, 0);
    base_m.z -= CLOUD_CLEARANCE_M;
    return terrain != NULL && (terrain_blocks(terrain, glms_vec3_sub(base_m, rising_m),
                                              glms_vec3_add(base_m, rising_m)) ||
                               terrain_blocks(terrain, glms_vec3_sub(base_m, falling_m),
                                              glms_vec3_add(base_m, falling_m)));
}

static void add_cell(Sprites *sprites, const Terrain *terrain, int east, int north)
{
    Rng rng = {((uint64_t)(uint32_t)east << 32U) | (uint32_t)north};
    if (rng_between(&rng, 0, 1) > CLOUD_CHANCE) {
        return;
    }

    const float x_m = ((float)east + rng_between(&rng, 0, 1)) * CLOUD_CELL_M;
    const float y_m = ((float)north + rng_between(&rng, 0, 1)) * CLOUD_CELL_M;
    const float size_m = rng_between(&rng, CLOUD_SMALLEST_M, CLOUD_LARGEST_M);
    const vec3s base_m = vec3_of(x_m, y_m, CLOUD_BASE_M);

    const float distance_m = glms_vec3_distance(base_m, sprites->camera.eye_m);
    const float opacity = CLOUD_OPACITY * ramp(distance_m, CLOUD_GONE_M, CLOUD_FADES_M);
    if (opacity > 0 && sprites_in_view(sprites, base_m, 2 * size_m) &&
        !touches_land(terrain, base_m, size_m)) {
        add_cloud(sprites, base_m, size_m, opacity, &rng);
    }
}

void weather_add_clouds(Sprites *sprites, const Terrain *terrain)
{
    const int own_east = (int)floorf(sprites->camera.eye_m.x / CLOUD_CELL_M);
    const int own_north = (int)floorf(sprites->camera.eye_m.y / CLOUD_CELL_M);
    for (int north = -CLOUD_CELLS_OUT; north <= CLOUD_CELLS_OUT; north++) {
        for (int east = -CLOUD_CELLS_OUT; east <= CLOUD_CELLS_OUT; east++) {
            add_cell(sprites, terrain, own_east + east, own_north + north);
        }
    }
}

/* The motes stand still in a pattern that repeats, of which the eye sees the nearest copy. */
void weather_add_motes(Sprites *sprites, vec3s velocity_mps)
{
    const vec3s eye_m = sprites->camera.eye_m;

    Rng rng = {0};
    for (int i = 0; i < MOTES; i++) {
        vec3s offset_m;
        for (int axis = 0; axis < 3; axis++) {
            const float place_m = rng_between(&rng, 0, MOTE_FIELD_M);
            offset_m.raw[axis] = remainderf(place_m - eye_m.raw[axis], MOTE_FIELD_M);
        }

        const float nearness = ramp(glms_vec3_norm(offset_m), MOTE_FIELD_M / 2, MOTE_FIELD_M / 4);
        const Knot head = {glms_vec3_add(eye_m, offset_m), MOTE_RADIUS_M,
                           tint_solid(COLOUR_VAPOUR, MOTE_OPACITY * nearness)};
        Knot tail = head;
        tail.position_m = vec3_along(head.position_m, velocity_mps, MOTE_BLUR_S);
        sprites_streak(sprites, tail, head);
    }
}
