/* A picture of half the width and height, in which the low quality draws land, sea and sky.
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
    GLuint no_depth; /* hides nothing; it is read while `depth` is being written */
    GLuint large;    /* a framebuffer, with the next */
    GLuint stretched;

    GLint screen; /* the framebuffer that it stands in for */
    GLint width_px;
    GLint height_px;
} Underlay;

bool underlay_load(Underlay *underlay, Error *error);

/* What is drawn from now on goes into it. */
void underlay_begin(Underlay *underlay);

/* Stretches it over the viewport, and leaves its depths for is_behind_land in common.glsl. */
void underlay_end(const Underlay *underlay);

#endif
