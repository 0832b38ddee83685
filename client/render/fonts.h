/* Finds the system's fonts, and draws one cluster of letters with whichever has them. */
#ifndef CLIENT_RENDER_FONTS_H
#define CLIENT_RENDER_FONTS_H

#include <SDL_surface.h>

#include "common/sys/error.h"

enum {
    CLUSTER_LETTERS_MAX = 8,
};

typedef enum Face {
    FACE_INSTRUMENT, /* designed for cockpits, but it has few alphabets */
    FACE_NAME,       /* for whatever people type */
    FACE_COUNT,
} Face;

/* One picture: a letter with its marks, or a syllable of a script that fuses its letters. */
typedef struct Cluster {
    Face face;
    int size_px;
    int32_t letters[CLUSTER_LETTERS_MAX]; /* 0 after the last */
} Cluster;

typedef struct Imprint {
    SDL_Surface *coverage; /* one byte a pixel; NULL if there is no ink. The caller frees it */
    int left_px;           /* from the pen */
    int baseline_px;       /* from the top */
    int advance_px;
} Imprint;

typedef struct Fonts Fonts;

/* NULL on failure; a missing font is named. */
Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

/* A letter that no font has comes out as a box. */
Imprint fonts_print(Fonts *fonts, const Cluster *cluster);

#endif
