/* The land, and the pale water round it. */
#ifndef CLIENT_RENDER_GROUND_H
#define CLIENT_RENDER_GROUND_H

#include "client/render/fidelity.h"
#include "client/render/gpu.h"
#include "client/render/ground_mesh.h"
#include "client/render/relief.h"
#include "common/world/view.h"

typedef struct Ground {
    GLuint land_program;
    GLuint shallows_program;
    GLuint grain;
    GLuint crags;
    GLuint relief_texture;
    Geometry land;
    Geometry shallows;
    GLsizei pattern_lengths[GROUND_LEVELS];

    float reach_cells;
    bool is_built;
    TerrainRecipe recipe; /* of what OpenGL holds */
    Relief relief;
    GroundVertex vertices[GROUND_VERTICES];
} Ground;

/* Set a fidelity before drawing. */
bool ground_load(Ground *ground, Error *error);
bool ground_set_fidelity(Ground *ground, Fidelity fidelity, Error *error);

/* The land goes before the sea, which it always covers: the two never compete in depth. */
void ground_draw_land(Ground *ground, const View *view, const Cloudscape *clouds,
                      const Camera *camera, float aspect);

/* After the sea, with premultiplied blending. */
void ground_draw_shallows(const Ground *ground, const View *view);

#endif
