/* A picture smaller than the screen, in which the low quality draws land, sea and sky.
 * Jets, effects and text then go over it with every pixel. */
#ifndef CLIENT_RENDER_UNDERLAY_H
#define CLIENT_RENDER_UNDERLAY_H

#include "client/render/gpu.h"

typedef struct Underlay {
    GLuint stretch_program;
    Geometry square;

    GLuint small; /* a framebuffer, with the next two */
    GLuint colour;
    GLuint depth;
    GLuint large; /* a framebuffer, with the next */
    GLuint stretched;

    GLint screen; /* the framebuffer that it stands in for */
    GLint width_px;
    GLint height_px;
    float scale;
} Underlay;

bool underlay_load(Underlay *underlay, Error *error);

/* What is drawn from now on goes into it. `scale` is its share of the viewport's width. */
void underlay_begin(Underlay *underlay, float scale);

/* Stretches it over the viewport, and leaves its depths for is_behind_land in common.glsl. */
void underlay_end(const Underlay *underlay);

#endif
