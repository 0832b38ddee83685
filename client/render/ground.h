/* The land, and the pale water round it. */
#ifndef CLIENT_RENDER_GROUND_H
#define CLIENT_RENDER_GROUND_H

#include "client/render/gpu.h"
#include "client/render/ground_mesh.h"
#include "client/render/relief.h"
#include "common/world/view.h"

typedef struct Ground {
    GLuint land_program;
    GLuint shallows_program;
    GLuint noise;
    GLuint relief_texture;
    Geometry land;
    Geometry shallows;

    TerrainRecipe recipe; /* of what OpenGL holds */
    Relief relief;
    GroundVertex vertices[GROUND_VERTICES];
    uint32_t indices[GROUND_INDICES_MAX];
} Ground;

/* `noise` is from textures_bake_noise. */
bool ground_load(Ground *ground, GLuint noise, Error *error);

/* The land goes before the sea, which it always covers: the two never compete in depth. */
void ground_draw_land(Ground *ground, const View *view, const Camera *camera, float aspect);

/* After the sea, with premultiplied blending. */
void ground_draw_shallows(const Ground *ground, const View *view);

#endif
