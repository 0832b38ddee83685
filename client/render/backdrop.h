/* Sky and sea: two halves of a dome round the eye, which cover each pixel once. */
#ifndef CLIENT_RENDER_BACKDROP_H
#define CLIENT_RENDER_BACKDROP_H

#include "client/render/fidelity.h"
#include "client/render/gpu.h"

typedef struct Backdrop {
    GLuint sky_program;
    GLuint sea_program;
    GLuint noise;
    GLuint sharp_sampler; /* reads without mipmaps, which software does much faster */
    Geometry dome;
} Backdrop;

/* Set a fidelity before drawing. */
bool backdrop_load(Backdrop *backdrop, Error *error);
bool backdrop_set_fidelity(Backdrop *backdrop, Fidelity fidelity, Error *error);
void backdrop_draw(const Backdrop *backdrop);

#endif
