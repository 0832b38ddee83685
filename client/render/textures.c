#include "client/render/textures.h"

#include <stb_perlin.h>
#include <stdint.h>
#include <stdlib.h>

#include "common/flight/maths.h"

enum {
    NOISE_SIDE = 256,
    PICTURE_SIDE = 160,
};

/* Noise that repeats over the unit square. */
typedef struct Fractal {
    int cells_across; /* in the coarsest octave; powers of two */
    int cells_down;
    int octaves;
    float persistence; /* of each octave's strength in the next */
    bool is_creased;   /* into lumps, with sharp folds between them */
} Fractal;

static const Fractal WAVES = {16, 8, 4, 0.62F, false};
static const Fractal FOAM = {64, 32, 2, 0.7F, false};
static const Fractal PATCHES = {4, 4, 6, 0.58F, false};
static const Fractal GRIT = {32, 32, 3, 0.9F, false};
static const Fractal COPSES = {8, 8, 5, 0.72F, false};
static const Fractal KNOLLS = {8, 8, 5, 0.55F, false};
static const Fractal BILLOWS = {4, 4, 4, 0.45F, true};
static const Fractal CRAGS = {4, 4, 5, 0.52F, true};

#define CREASED_MEAN 0.44F
#define CRAG_STEEPNESS 2.0F
#define WAVE_STEEPNESS 0.8F
#define KNOLL_STEEPNESS 1.5F
#define WOODS_BEGIN 0.14F
#define WOODS_THICK 0.3F
#define FOAM_BEGINS 0.66F
#define FOAM_SOLID 1.0F
#define PUFF_RAGGEDNESS 0.24F
#define PUFF_SOFTNESS 0.3F

static float fractal_at(Fractal fractal, float u, float v, int seed)
{
    float sum = 0;
    float strength = 1;
    for (int octave = 0; octave < fractal.octaves; octave++) {
        const int across = fractal.cells_across << octave;
        const int down = fractal.cells_down << octave;
        const float layer = (float)(seed * fractal.octaves + octave) + 0.37F;
        const float noise =
            stb_perlin_noise3(u * (float)across, v * (float)down, layer, across, down, 0);
        sum += strength * (fractal.is_creased ? 2 * fabsf(noise) - CREASED_MEAN : noise);
        strength *= fractal.persistence;
    }
    return sum;
}

/* Along u and along v, about a half. */
static vec2s slope_at(Fractal fractal, float steepness, float u, float v, int seed)
{
    const float step = 1.0F / NOISE_SIDE;
    const float height = fractal_at(fractal, u, v, seed);
    return (vec2s){{0.5F + steepness * (fractal_at(fractal, u + step, v, seed) - height),
                    0.5F + steepness * (fractal_at(fractal, u, v + step, seed) - height)}};
}

static vec4s noise_texel(float u, float v)
{
    const vec2s slope = slope_at(WAVES, WAVE_STEEPNESS, u, v, 0);
    return (vec4s){{
        slope.x,
        slope.y,
        ramp(fractal_at(FOAM, u, v, 1), FOAM_BEGINS, FOAM_SOLID),
        0.5F + 0.5F * fractal_at(PATCHES, u, v, 2),
    }};
}

static vec4s grain_texel(float u, float v)
{
    const float step = 1.0F / NOISE_SIDE;
    const float rise = fractal_at(KNOLLS, u + step, v, 5) - fractal_at(KNOLLS, u, v, 5);
    return (vec4s){{
        0.5F + 0.4F * fractal_at(GRIT, u, v, 3),
        ramp(fractal_at(COPSES, u, v, 4), WOODS_BEGIN, WOODS_THICK),
        0.5F + KNOLL_STEEPNESS * rise,
        0.5F + 0.5F * fractal_at(PATCHES, u, v, 2),
    }};
}

static vec4s crag_texel(float u, float v)
{
    const vec2s slope = slope_at(CRAGS, CRAG_STEEPNESS, u, v, 6);
    return (vec4s){{slope.x, slope.y, 0.5F + 0.5F * fractal_at(CRAGS, u, v, 6), 1}};
}

static float radius_at(float u, float v)
{
    return 2 * hypotf(u - 0.5F, v - 0.5F);
}

static vec4s glow_texel(float u, float v)
{
    const float fall = ramp(radius_at(u, v), 1, 0);
    return (vec4s){{1, 1, 0, fall * fall * (3 - 2 * fall)}};
}

/* A ragged ball whose billows catch the light on their upper sides. */
static vec4s puff_texel(float u, float v, int seed)
{
    const float light_step = 0.03F;
    const float billow = fractal_at(BILLOWS, u, v, seed);
    const float relief = billow - fractal_at(BILLOWS, u, v + light_step, seed);

    const float radius = radius_at(u, v);
    const float depth = 0.86F - radius + PUFF_RAGGEDNESS * billow;
    const float density = glm_smoothstep(0, PUFF_SOFTNESS, depth) * ramp(radius, 1, 0.85F);
    const float lit = ramp(v, 0.08F, 0.75F) + 0.2F * relief + 0.12F * billow;
    return (vec4s){{lit, 0.95F - radius + 0.5F * billow, 0, density}};
}

static vec4s picture_texel(float u, float v)
{
    const int column = (int)(u * PICTURES_ACROSS);
    const int row = (int)(v * PICTURES_ACROSS);
    const int picture = row * PICTURES_ACROSS + column;

    const float own_u = u * PICTURES_ACROSS - (float)column;
    const float own_v = v * PICTURES_ACROSS - (float)row;
    return picture == PICTURE_GLOW ? glow_texel(own_u, own_v) : puff_texel(own_u, own_v, picture);
}

static bool bake(GLuint *texture, int side, vec4s (*texel_at)(float u, float v), Error *error)
{
    uint8_t *pixels = calloc((size_t)side * (size_t)side, 4);
    if (pixels == NULL) {
        return error_set(error, "out of memory");
    }

    uint8_t *next = pixels;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            const vec4s texel =
                texel_at(((float)x + 0.5F) / (float)side, ((float)y + 0.5F) / (float)side);
            for (int channel = 0; channel < 4; channel++) {
                *next++ = (uint8_t)lroundf(UINT8_MAX * clamp(texel.raw[channel], 0, 1));
            }
        }
    }

    *texture = gpu_texture(side, pixels);
    free(pixels);
    return true;
}

bool textures_bake_noise(GLuint *texture, Error *error)
{
    return bake(texture, NOISE_SIDE, noise_texel, error);
}

bool textures_bake_grain(GLuint *texture, Error *error)
{
    return bake(texture, NOISE_SIDE, grain_texel, error);
}

bool textures_bake_crags(GLuint *texture, Error *error)
{
    return bake(texture, NOISE_SIDE, crag_texel, error);
}

void textures_filter(GLuint texture, Fidelity fidelity)
{
    glBindTexture(GL_TEXTURE_2D, texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    fidelity.is_rich ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);

    /* Mesa's software filter has no bound on its samples, and takes minutes over one horizon. */
    glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT,
                    gpu_is_software() ? 1 : fidelity.anisotropy);
}

bool textures_bake_pictures(GLuint *texture, Error *error)
{
    return bake(texture, PICTURES_ACROSS * PICTURE_SIDE, picture_texel, error);
}
