/* Pictures made from noise at start-up, so that no shader has to compute any. */
#ifndef CLIENT_RENDER_TEXTURES_H
#define CLIENT_RENDER_TEXTURES_H

#include "client/render/fidelity.h"
#include "client/render/gpu.h"

/* The sprites' texture holds these in a grid, row by row. */
typedef enum Picture {
    PICTURE_GLOW,
    PICTURE_PUFF, /* the first of PUFF_PICTURES, lit from the top */
} Picture;

enum {
    PICTURES_ACROSS = 2,
    PUFF_PICTURES = 3,
};

/* Repeats. Red and green: the slope of waves. Blue: foam. Alpha: broad patches. */
bool textures_bake_noise(GLuint *texture, Error *error);

/* Repeats. Red: grit. Green: woods. Blue: the eastward slope of knolls. Alpha: broad patches. */
bool textures_bake_grain(GLuint *texture, Error *error);

/* Repeats. Red and green: the slope of broken rock. Blue: its height. */
bool textures_bake_crags(GLuint *texture, Error *error);

/* Sets how finely one of those three is read. */
void textures_filter(GLuint texture, Fidelity fidelity);

/* Red: how well lit from above. Green: how hot, if it burns. Alpha: how dense. */
bool textures_bake_pictures(GLuint *texture, Error *error);

#endif
