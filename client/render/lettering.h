/* Turns a line of text, in any alphabet, into a row of glyphs from left to right. */
#ifndef CLIENT_RENDER_LETTERING_H
#define CLIENT_RENDER_LETTERING_H

#include "client/render/glyphs.h"

enum {
    LINE_LETTERS_MAX = 160, /* the rest of a longer line is left out */
};

typedef struct Lettering {
    Glyph glyphs[LINE_LETTERS_MAX + 1];
    int count;
    int width_px;
    bool is_cut_short;
} Lettering;

typedef struct Typesetter {
    Glyphs *glyphs;
    Face face;
    int size_px;
    int limit_px; /* a wider line ends in an ellipsis; 0 for no limit */
} Typesetter;

void lettering_set(Lettering *line, Typesetter setter, const char *text);

#endif
