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

/* `font` gives the face and size. A line wider than a `limit_px` above 0 ends in an ellipsis. */
void lettering_set(Lettering *line, Glyphs *glyphs, GlyphKey font, int limit_px, const char *text);

#endif
