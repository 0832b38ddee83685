/* A texture of outlined letters, each put there as it is first needed. */
#ifndef CLIENT_RENDER_GLYPHS_H
#define CLIENT_RENDER_GLYPHS_H

#include "client/render/fonts.h"
#include "client/render/gpu.h"

enum {
    GLYPH_ATLAS_SIDE = 2048, /* its first texel is solid ink */
};

typedef struct Glyph {
    bool is_bot_mark; /* has no picture: the canvas draws it, in colours that no letter has */
    int advance_px;
    int left_px; /* of its picture, from the pen */
    int top_px;  /* of its picture, from the middle of a capital */
    int width_px;
    int height_px;
    int atlas_x;
    int atlas_y;
} Glyph;

typedef struct Glyphs Glyphs;

/* NULL on failure; a missing font is named. */
Glyphs *glyphs_create(Error *error);
void glyphs_destroy(Glyphs *glyphs);

/* Call between frames. If the texture is nearly full, it starts afresh. */
void glyphs_tidy(Glyphs *glyphs);

/* A letter that cannot be drawn, or finds no room in this frame, comes back empty. */
Glyph glyphs_find(Glyphs *glyphs, const Cluster *cluster);

GLuint glyphs_texture(const Glyphs *glyphs);

#endif
