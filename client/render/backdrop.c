#include "client/render/backdrop.h"

#include <stdint.h>

#include "client/render/textures.h"
#include "common/flight/maths.h"

enum {
    DOME_SPOKES = 40,
    DOME_RINGS = 18,
    DOME_VERTICES = DOME_SPOKES * DOME_RINGS,
    DOME_INDICES = 6 * DOME_SPOKES * (DOME_RINGS - 1),
};

/* The rings crowd towards the horizon, where the colours change fastest. */
static vec3s dome_direction(int ring, int spoke)
{
    const float share = (float)ring / (DOME_RINGS - 1);
    const float elevation_rad = share * share * GLM_PI_2f;
    const float heading_rad = 2 * GLM_PIf * (float)spoke / DOME_SPOKES;
    return vec3_of(cosf(heading_rad) * cosf(elevation_rad), sinf(heading_rad) * cosf(elevation_rad),
                   sinf(elevation_rad));
}

static Geometry build_dome(void)
{
    vec3s vertices[DOME_VERTICES];
    for (int i = 0; i < DOME_VERTICES; i++) {
        vertices[i] = dome_direction(i / DOME_SPOKES, i % DOME_SPOKES);
    }

    uint32_t indices[DOME_INDICES];
    uint32_t *next = indices;
    for (uint32_t here = 0; here < DOME_VERTICES - DOME_SPOKES; here++) {
        const uint32_t beside = here - here % DOME_SPOKES + (here + 1) % DOME_SPOKES;
        *next++ = here;
        *next++ = beside;
        *next++ = here + DOME_SPOKES;
        *next++ = beside;
        *next++ = beside + DOME_SPOKES;
        *next++ = here + DOME_SPOKES;
    }

    const Geometry dome = gpu_geometry(sizeof(vec3s), &(Attribute){3, 0}, 1);
    glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices, GL_STATIC_DRAW);
    gpu_indices(indices, DOME_INDICES);
    return dome;
}

bool backdrop_load(Backdrop *backdrop, Error *error)
{
    backdrop->dome = build_dome();
    glGenSamplers(1, &backdrop->sharp_sampler);
    glSamplerParameteri(backdrop->sharp_sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    return gpu_program(&backdrop->sky_program, "sky", error) &&
           textures_bake_noise(&backdrop->noise, error);
}

bool backdrop_set_fidelity(Backdrop *backdrop, Fidelity fidelity, Error *error)
{
    textures_filter(backdrop->noise, fidelity);
    return gpu_rebuild_program(&backdrop->sea_program, "sea", fidelity.is_rich, error);
}

static void draw_half(GLuint program)
{
    glUseProgram(program);
    glDrawElements(GL_TRIANGLES, DOME_INDICES, GL_UNSIGNED_INT, NULL);
}

void backdrop_draw(const Backdrop *backdrop)
{
    glBindSampler(UNIT_SHARP_NOISE, backdrop->sharp_sampler);
    gpu_bind(UNIT_SHARP_NOISE, backdrop->noise);
    gpu_bind(UNIT_MAIN, backdrop->noise);

    glBindVertexArray(backdrop->dome.layout);
    draw_half(backdrop->sky_program);
    draw_half(backdrop->sea_program);
}
