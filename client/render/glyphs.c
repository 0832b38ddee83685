#include "client/render/glyphs.h"

#include <stdlib.h>
#include <string.h>

#include "common/flight/maths.h"

enum {
    SLOTS = 4096,
    GLYPHS_MAX = SLOTS / 2,
    PICTURE_SIDE_MAX = 320,
    SIZE_PX_PER_HALO_PX = 24,
    CHANNELS = 4,

    /* Beyond these, the next frame's new letters might find no room. */
    CROWDED_GLYPHS = GLYPHS_MAX * 3 / 4,
    CROWDED_ROWS = GLYPH_ATLAS_SIDE * 3 / 4,
};

/* The channels in use. */
enum {
    INK,
    HALO,
};

#define CAPITAL_HEIGHT 0.74F /* of the size, in both faces */

/* Of the size, above and below the middle of a capital. Ink beyond it is cut off, so that no tall
 * sign or heap of accents can reach into the next line. */
#define LINE_REACH 0.9F

typedef struct Slot {
    Cluster cluster; /* a size of 0 marks a free slot */
    Glyph glyph;
} Slot;

struct Glyphs {
    Fonts *fonts;
    GLuint texture;

    /* Pictures are put side by side on shelves. */
    int shelf_x;
    int shelf_y;
    int shelf_height;

    int count;
    Slot slots[SLOTS]; /* a hash table */
    uint8_t picture[PICTURE_SIDE_MAX * PICTURE_SIDE_MAX * CHANNELS];
};

static void forget_all(Glyphs *glyphs)
{
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->count = 0;
    glyphs->shelf_x = 1;
    glyphs->shelf_y = 0;
    glyphs->shelf_height = 1;
}

Glyphs *glyphs_create(Error *error)
{
    Glyphs *glyphs = calloc(1, sizeof *glyphs);
    if (glyphs == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }

    glyphs->fonts = fonts_open(error);
    if (glyphs->fonts == NULL) {
        glyphs_destroy(glyphs);
        return NULL;
    }

    const uint8_t solid[CHANNELS] = {UINT8_MAX, UINT8_MAX};
    glyphs->texture = gpu_texture(GLYPH_ATLAS_SIDE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, solid);
    forget_all(glyphs);
    return glyphs;
}

void glyphs_destroy(Glyphs *glyphs)
{
    if (glyphs != NULL) {
        fonts_close(glyphs->fonts);
        free(glyphs);
    }
}

void glyphs_tidy(Glyphs *glyphs)
{
    if (glyphs->count > CROWDED_GLYPHS || glyphs->shelf_y + glyphs->shelf_height > CROWDED_ROWS) {
        forget_all(glyphs);
    }
}

GLuint glyphs_texture(const Glyphs *glyphs)
{
    return glyphs->texture;
}

static uint8_t ink_at(const SDL_Surface *surface, int x, int y)
{
    if (x < 0 || y < 0 || x >= surface->w || y >= surface->h) {
        return 0;
    }
    return ((const uint8_t *)surface->pixels)[y * surface->pitch + x];
}

static bool is_amid_ink(const SDL_Surface *surface, int x, int y)
{
    return (ink_at(surface, x - 1, y) & ink_at(surface, x + 1, y) & ink_at(surface, x, y - 1) &
            ink_at(surface, x, y + 1)) == UINT8_MAX;
}

/* Spreads one texel's ink into the halo round it, which fades over its last pixel. */
static void spread(uint8_t *texel, int row_bytes, int reach_px)
{
    for (int down = -reach_px; down <= reach_px; down++) {
        for (int across = -reach_px; across <= reach_px; across++) {
            const float beyond_px = sqrtf((float)(down * down + across * across)) - (float)reach_px;
            uint8_t *halo = &texel[down * row_bytes + across * CHANNELS + HALO];
            *halo = (uint8_t)greater(*halo, (float)texel[INK] * clamp(1 - beyond_px, 0, 1));
        }
    }
}

static bool find_room(Glyphs *glyphs, Glyph *glyph)
{
    if (glyphs->shelf_x + glyph->width_px > GLYPH_ATLAS_SIDE) {
        glyphs->shelf_x = 0;
        glyphs->shelf_y += glyphs->shelf_height;
        glyphs->shelf_height = 0;
    }
    if (glyphs->shelf_y + glyph->height_px > GLYPH_ATLAS_SIDE) {
        return false;
    }

    glyph->atlas_x = glyphs->shelf_x;
    glyph->atlas_y = glyphs->shelf_y;
    glyphs->shelf_x += glyph->width_px;
    glyphs->shelf_height = SDL_max(glyphs->shelf_height, glyph->height_px);
    return true;
}

static void upload(Glyphs *glyphs, const Glyph *glyph, const SDL_Surface *surface, int first_row,
                   int halo_px)
{
    const int row_bytes = glyph->width_px * CHANNELS;
    memset(glyphs->picture, 0, (size_t)row_bytes * (size_t)glyph->height_px);
    for (int y = 0; y < glyph->height_px - 2 * halo_px; y++) {
        for (int x = 0; x < surface->w; x++) {
            uint8_t *texel = &glyphs->picture[(y + halo_px) * row_bytes + (x + halo_px) * CHANNELS];
            texel[INK] = ink_at(surface, x, first_row + y);
            if (texel[INK] > 0) {
                spread(texel, row_bytes, is_amid_ink(surface, x, first_row + y) ? 0 : halo_px);
            }
        }
    }

    glBindTexture(GL_TEXTURE_2D, glyphs->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->atlas_x, glyph->atlas_y, glyph->width_px,
                    glyph->height_px, GL_RGBA, GL_UNSIGNED_BYTE, glyphs->picture);
}

static Glyph rasterise(Glyphs *glyphs, const Cluster *cluster)
{
    const Imprint imprint = fonts_print(glyphs->fonts, cluster);
    Glyph glyph = {.advance_px = imprint.advance_px};
    if (imprint.coverage == NULL) {
        return glyph;
    }

    const float size_px = (float)cluster->size_px;
    const int halo_px = 1 + cluster->size_px / SIZE_PX_PER_HALO_PX;
    const int reach_px = (int)ceilf(size_px * LINE_REACH);
    const int middle_row = imprint.baseline_px - (int)lroundf(size_px * CAPITAL_HEIGHT / 2);
    const int first_row = SDL_max(middle_row - reach_px, 0);
    const int end_row = SDL_clamp(imprint.coverage->h, first_row, middle_row + reach_px);
    glyph.left_px = imprint.left_px - halo_px;
    glyph.top_px = first_row - middle_row - halo_px;
    glyph.width_px = imprint.coverage->w + 2 * halo_px;
    glyph.height_px = end_row - first_row + 2 * halo_px;

    if (SDL_max(glyph.width_px, glyph.height_px) <= PICTURE_SIDE_MAX && find_room(glyphs, &glyph)) {
        upload(glyphs, &glyph, imprint.coverage, first_row, halo_px);
    } else {
        glyph.width_px = 0;
    }
    SDL_FreeSurface(imprint.coverage);
    return glyph;
}

Glyph glyphs_find(Glyphs *glyphs, const Cluster *cluster)
{
    const int stride = 131; /* keeps the alphabets of different sizes apart */
    const int font = cluster->size_px * FACE_COUNT + (int)cluster->face;

    int index = (cluster->letters[0] + cluster->letters[1] + stride * font) % SLOTS;
    for (; glyphs->slots[index].cluster.size_px != 0; index = (index + 1) % SLOTS) {
        if (memcmp(&glyphs->slots[index].cluster, cluster, sizeof *cluster) == 0) {
            return glyphs->slots[index].glyph;
        }
    }

    if (glyphs->count == GLYPHS_MAX) {
        return (Glyph){0};
    }
    glyphs->count++;
    glyphs->slots[index] = (Slot){*cluster, rasterise(glyphs, cluster)};
    return glyphs->slots[index].glyph;
}
