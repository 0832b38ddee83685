/* Turns a map and a seed into heights. */
#include "common/world/noise.h"
#include "common/world/rng.h"
#include "common/world/terrain.h"

/* The outer coast lies about this far beyond the arena's walls. */
#define COAST_BEYOND_ARENA_M 2200.0F

/* Whatever the profile says, the ground sinks to the seabed over this last stretch. */
#define SHELF_M 300.0F
#define SEABED_M (-80.0F)

#define BEND_SIZE_IN_BLOCKS 0.8F
#define DISTRICT_SIZE_IN_BLOCKS 1.3F

/* A spur narrows a channel by at most this factor, so none is ever closed. */
#define SPUR_REACH 1.35F

/* Noise seldom goes beyond this. */
#define NOISE_REACH 0.4F

typedef struct Landscape {
    const Land *land;
    float coast_m;
    vec2s origin_m; /* so that the middle of the arena is no special place in the noise */
    uint32_t channels;
    uint32_t bends_east;
    uint32_t bends_north;
    uint32_t bays;
    uint32_t districts;
    uint32_t peaks;
} Landscape;

static Landscape landscape_of(const Land *land, TerrainRecipe recipe)
{
    Rng rng = {recipe.seed};
    Landscape landscape = {.land = land};
    landscape.coast_m = (float)recipe.arena_half_width_m + COAST_BEYOND_ARENA_M;
    landscape.origin_m.x = rng_between(&rng, 0, land->block_size_m);
    landscape.origin_m.y = rng_between(&rng, 0, land->block_size_m);
    landscape.channels = (uint32_t)rng_next(&rng);
    landscape.bends_east = (uint32_t)rng_next(&rng);
    landscape.bends_north = (uint32_t)rng_next(&rng);
    landscape.bays = (uint32_t)rng_next(&rng);
    landscape.districts = (uint32_t)rng_next(&rng);
    landscape.peaks = (uint32_t)rng_next(&rng);
    return landscape;
}

static float profile_height_m(const Land *land, float inland_m)
{
    const ProfilePoint *to = &land->profile[1];
    while (to->inland_m < inland_m && to < &land->profile[land->profile_count - 1]) {
        to++;
    }
    const ProfilePoint *from = to - 1;
    return mix(from->height_m, to->height_m, ramp(inland_m, from->inland_m, to->inland_m));
}

/* The outer coast is a square with rounded corners. */
static float inside_coast_m(const Landscape *landscape, vec2s at_m)
{
    const vec2s squares = glms_vec2_mul(at_m, at_m);
    return landscape->coast_m - sqrtf(glms_vec2_norm(squares));
}

static float rounded_lesser(float a, float b)
{
    const float a_squared = a * a;
    const float b_squared = b * b;
    return a * b / sqrtf(sqrtf(a_squared * a_squared + b_squared * b_squared));
}

static vec2s in_units(const Landscape *landscape, vec2s at_m, float size_m)
{
    return glms_vec2_scale(glms_vec2_add(at_m, landscape->origin_m), 1 / size_m);
}

static vec2s bend(const Landscape *landscape, vec2s at_m)
{
    const Land *land = landscape->land;
    const vec2s at = in_units(landscape, at_m, land->block_size_m * BEND_SIZE_IN_BLOCKS);
    return (vec2s){{at_m.x + land->bend_m * noise_smooth(landscape->bends_east, at),
                    at_m.y + land->bend_m * noise_smooth(landscape->bends_north, at)}};
}

static float peak_height_m(const Landscape *landscape, vec2s at_m, float inland_m)
{
    const Land *land = landscape->land;
    if (inland_m <= land->foothills_m) {
        return 0;
    }
    const float growth = ramp(inland_m - land->foothills_m, 0, land->slopes_m);
    const vec2s at = in_units(landscape, at_m, land->peak_size_m);
    return land->peak_height_m * growth * noise_ridges(landscape->peaks, at);
}

static float district_share(const Landscape *landscape, vec2s at_m)
{
    const Land *land = landscape->land;
    const vec2s at = in_units(landscape, at_m, land->block_size_m * DISTRICT_SIZE_IN_BLOCKS);
    return 1 - land->unevenness *
                   ramp(noise_smooth(landscape->districts, at), -NOISE_REACH, NOISE_REACH);
}

static float ground_height_m(const Landscape *landscape, vec2s at_m)
{
    const Land *land = landscape->land;
    const vec2s bent_m = bend(landscape, at_m);
    const float coast_m = inside_coast_m(landscape, bent_m);
    if (coast_m <= 0) {
        return SEABED_M;
    }

    const vec2s block = in_units(landscape, bent_m, land->block_size_m);
    const float channel_m = land->block_size_m * noise_honeycomb(landscape->channels, block);
    const float bay = noise_rough(landscape->bays, in_units(landscape, at_m, land->ragged_size_m));
    const float smooth_m = rounded_lesser(channel_m, coast_m);
    const float inland_m = lesser(smooth_m + land->ragged_m * bay, smooth_m * SPUR_REACH);

    const float full_m =
        profile_height_m(land, inland_m) + peak_height_m(landscape, at_m, inland_m);
    return mix(SEABED_M, full_m * district_share(landscape, at_m), ramp(coast_m, 0, SHELF_M));
}

void terrain_generate(Terrain *terrain, const Map *map, TerrainRecipe recipe)
{
    terrain->recipe = recipe;
    terrain->highest_m = 0;
    if (map->land.profile_count == 0) {
        return;
    }

    const Landscape landscape = landscape_of(&map->land, recipe);
    terrain->cell_m = 2 * (landscape.coast_m + map->land.bend_m) / TERRAIN_CELLS;
    for (int row = 0; row <= TERRAIN_CELLS; row++) {
        for (int column = 0; column <= TERRAIN_CELLS; column++) {
            const vec2s at_m = {{terrain_line_m(terrain, column), terrain_line_m(terrain, row)}};
            const float steps = ground_height_m(&landscape, at_m) * TERRAIN_STEPS_PER_M;
            terrain->heights[row][column] = (int16_t)steps;
        }
    }
    terrain_survey(terrain);
}
