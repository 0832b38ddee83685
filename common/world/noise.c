#include "common/world/noise.h"

enum {
    OCTAVES = 5,
};

/* How far the middle of a honeycomb's cell strays from its place in the rows. */
#define HONEYCOMB_JITTER 0.33F

/* The share of finer ridges that remains in the valleys between coarser ones. */
#define VALLEY_ROUGHNESS 0.25F

static inline int32_t whole_below(float value)
{
    const int32_t whole = (int32_t)value;
    return whole - ((float)whole > value);
}

/* Both parts lie between -1 and 1. */
static inline vec2s random_vector(uint32_t seed, int32_t column, int32_t row)
{
    uint32_t bits = seed + (uint32_t)column * 0x9E3779B1U + (uint32_t)row * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13)) * 0x297A2D39U;
    bits ^= bits >> 16;
    return (vec2s){{(float)(bits & 0xFFFFU) / 0x8000 - 1, (float)(bits >> 16) / 0x8000 - 1}};
}

static inline float slope_from(uint32_t seed, int32_t column, int32_t row, float x, float y)
{
    const vec2s slope = random_vector(seed, column, row);
    return slope.x * x + slope.y * y;
}

static inline float ease(float share)
{
    return share * share * (3 - 2 * share);
}

float noise_smooth(uint32_t seed, vec2s at)
{
    const int32_t column = whole_below(at.x);
    const int32_t row = whole_below(at.y);
    const float x = at.x - (float)column;
    const float y = at.y - (float)row;

    const float south = mix(slope_from(seed, column, row, x, y),
                            slope_from(seed, column + 1, row, x - 1, y), ease(x));
    const float north = mix(slope_from(seed, column, row + 1, x, y - 1),
                            slope_from(seed, column + 1, row + 1, x - 1, y - 1), ease(x));
    return mix(south, north, ease(y));
}

/* Twice as fine, and turned so that no two octaves line up. */
static vec2s next_octave(vec2s at)
{
    return (vec2s){{1.6F * at.x - 1.2F * at.y + 0.37F, 1.2F * at.x + 1.6F * at.y + 0.61F}};
}

float noise_rough(uint32_t seed, vec2s at)
{
    float sum = 0;
    float weight = 1;
    for (uint32_t octave = 0; octave < OCTAVES; octave++) {
        sum += weight * noise_smooth(seed + octave, at);
        weight /= 2;
        at = next_octave(at);
    }
    return sum;
}

float noise_ridges(uint32_t seed, vec2s at)
{
    float sum = 0;
    float weight = 0.5F;
    float roughness = 1;
    for (uint32_t octave = 0; octave < OCTAVES; octave++) {
        const float crest = 1 - fabsf(noise_smooth(seed + octave, at));
        const float sharpened = crest * crest * crest;
        sum += weight * roughness * sharpened;
        roughness = mix(VALLEY_ROUGHNESS, 1, sharpened);
        weight /= 2;
        at = next_octave(at);
    }
    return sum;
}

typedef struct Cell {
    int32_t column;
    int32_t row;
    vec2s to_middle;
} Cell;

/* Every other row is shifted, so that walls meet in threes. */
static inline Cell cell_seen_from(uint32_t seed, int32_t column, int32_t row, vec2s at)
{
    const vec2s stray = random_vector(seed, column, row);
    const float x = (float)column + (row % 2 == 0 ? 0.25F : 0.75F) + stray.x * HONEYCOMB_JITTER;
    const float y = (float)row + 0.5F + stray.y * HONEYCOMB_JITTER;
    return (Cell){column, row, {{x - at.x, y - at.y}}};
}

static Cell nearest_cell(uint32_t seed, vec2s at)
{
    const int32_t column = whole_below(at.x);
    const int32_t row = whole_below(at.y);

    Cell nearest = {0};
    float least = INFINITY;
    for (int32_t north = -1; north <= 1; north++) {
        for (int32_t east = -1; east <= 1; east++) {
            const Cell cell = cell_seen_from(seed, column + east, row + north, at);
            if (glms_vec2_norm2(cell.to_middle) < least) {
                least = glms_vec2_norm2(cell.to_middle);
                nearest = cell;
            }
        }
    }
    return nearest;
}

/* The sum of each wall's distance to the power of -4 is ruled by the nearest, yet has no crease. */
float noise_honeycomb(uint32_t seed, vec2s at)
{
    const float tiny = 1e-9F;
    const Cell own = nearest_cell(seed, at);

    float sum = 0;
    for (int32_t north = -1; north <= 1; north++) {
        for (int32_t east = -1; east <= 1; east++) {
            const Cell other = cell_seen_from(seed, own.column + east, own.row + north, at);
            const vec2s across = glms_vec2_sub(other.to_middle, own.to_middle);
            const float excess = glms_vec2_norm2(other.to_middle) - glms_vec2_norm2(own.to_middle);
            const float inverse_square = 4 * glms_vec2_norm2(across) / (excess * excess + tiny);
            sum += inverse_square * inverse_square;
        }
    }
    return 1 / sqrtf(sqrtf(sum));
}
