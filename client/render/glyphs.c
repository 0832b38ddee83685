#include "client/render/glyphs.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>

#include "common/flight/maths.h"

enum {
    SLOTS = 4096,
    GLYPHS_MAX = SLOTS / 2,
    PICTURE_SIDE_MAX = 320,
    SIZE_PX_PER_HALO_PX = 24,
    CHANNELS = 4,
    SPARES_MAX = 16,
};

/* The channels in use. */
enum {
    INK,
    HALO,
};

#define CAPITAL_HEIGHT 0.74F /* of the size, in both faces */

typedef struct FontSource {
    const char *name; /* the full one, with its style */
    const char *package;
} FontSource;

static const FontSource FONTS[FACE_COUNT] = {
    [FACE_INSTRUMENT] = {"B612 Bold", "fonts-b612"},
    [FACE_NAME] = {"DejaVu Sans Bold", "fonts-dejavu-core"},
};

struct Glyphs {
    FcConfig *config;
    TTF_Font *fonts[FACE_COUNT];
    int spare_count;
    TTF_Font *spares[SPARES_MAX]; /* opened for the alphabets that those lack */
    GLuint texture;

    /* Pictures are put side by side on shelves. */
    int shelf_x;
    int shelf_y;
    int shelf_height;
    bool full;

    int count;
    Glyph slots[SLOTS]; /* a hash table; a size of 0 marks a free slot */
    uint8_t picture[PICTURE_SIDE_MAX * PICTURE_SIDE_MAX * CHANNELS];
};

static TTF_Font *open_font(FcConfig *config, const FontSource *source, Error *error)
{
    FcPattern *pattern = FcPatternBuild(NULL, FC_FULLNAME, FcTypeString, source->name, NULL);
    FcObjectSet *wanted = FcObjectSetBuild(FC_FILE, NULL);
    FcFontSet *found = FcFontList(config, pattern, wanted);

    FcChar8 *path = NULL;
    if (found != NULL && found->nfont > 0) {
        FcPatternGetString(found->fonts[0], FC_FILE, 0, &path);
    }
    TTF_Font *font = path == NULL ? NULL : TTF_OpenFont((const char *)path, 1);
    if (font == NULL) {
        error_set(error, "the font %s is missing; on Debian, install %s", source->name,
                  source->package);
    }

    FcFontSetDestroy(found);
    FcObjectSetDestroy(wanted);
    FcPatternDestroy(pattern);
    return font;
}

/* The system's best bold font that has this letter, or NULL. */
static TTF_Font *open_spare(FcConfig *config, Uint32 letter)
{
    FcCharSet *letters = FcCharSetCreate();
    FcCharSetAddChar(letters, letter);
    FcPattern *pattern =
        FcPatternBuild(NULL, FC_CHARSET, FcTypeCharSet, letters, FC_WEIGHT, FcTypeInteger,
                       FC_WEIGHT_BOLD, FC_COLOR, FcTypeBool, FcFalse, NULL);
    FcResult result = FcResultNoMatch;
    FcPattern *found = FcFontMatch(config, pattern, &result);

    FcChar8 *path = NULL;
    FcCharSet *provided = NULL;
    TTF_Font *font = NULL;
    if (found != NULL && FcPatternGetCharSet(found, FC_CHARSET, 0, &provided) == FcResultMatch &&
        FcCharSetHasChar(provided, letter) &&
        FcPatternGetString(found, FC_FILE, 0, &path) == FcResultMatch) {
        font = TTF_OpenFont((const char *)path, 1);
    }

    FcPatternDestroy(found);
    FcPatternDestroy(pattern);
    FcCharSetDestroy(letters);
    return font;
}

/* Where no font has the letter, the face's own draws a box for it. */
static TTF_Font *font_for(Glyphs *glyphs, GlyphKey key)
{
    const Uint32 letter = (Uint32)key.letter;
    for (Face face = key.face; face < FACE_COUNT; face++) {
        if (TTF_GlyphIsProvided32(glyphs->fonts[face], letter)) {
            return glyphs->fonts[face];
        }
    }
    for (int i = 0; i < glyphs->spare_count; i++) {
        if (TTF_GlyphIsProvided32(glyphs->spares[i], letter)) {
            return glyphs->spares[i];
        }
    }

    TTF_Font *spare = glyphs->spare_count < SPARES_MAX ? open_spare(glyphs->config, letter) : NULL;
    if (spare == NULL) {
        return glyphs->fonts[key.face];
    }
    glyphs->spares[glyphs->spare_count++] = spare;
    return spare;
}

static void forget_all(Glyphs *glyphs)
{
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->count = 0;
    glyphs->full = false;
    glyphs->shelf_x = 1;
    glyphs->shelf_y = 0;
    glyphs->shelf_height = 1;
}

Glyphs *glyphs_create(Error *error)
{
    Glyphs *glyphs = calloc(1, sizeof *glyphs);
    if (glyphs == NULL || TTF_Init() != 0) {
        error_set(error, "out of memory");
        free(glyphs);
        return NULL;
    }

    glyphs->config = FcInitLoadConfigAndFonts();
    bool opened = true;
    for (Face face = 0; face < FACE_COUNT && opened; face++) {
        glyphs->fonts[face] = open_font(glyphs->config, &FONTS[face], error);
        opened = glyphs->fonts[face] != NULL;
    }
    if (!opened) {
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
    if (glyphs == NULL) {
        return;
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        TTF_CloseFont(glyphs->fonts[face]);
    }
    for (int i = 0; i < glyphs->spare_count; i++) {
        TTF_CloseFont(glyphs->spares[i]);
    }
    FcConfigDestroy(glyphs->config);
    TTF_Quit();
    free(glyphs);
}

void glyphs_tidy(Glyphs *glyphs)
{
    if (glyphs->full) {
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
        glyphs->full = true;
        return false;
    }

    glyph->atlas_x = glyphs->shelf_x;
    glyph->atlas_y = glyphs->shelf_y;
    glyphs->shelf_x += glyph->width_px;
    glyphs->shelf_height = SDL_max(glyphs->shelf_height, glyph->height_px);
    return true;
}

static void upload(Glyphs *glyphs, const Glyph *glyph, const SDL_Surface *surface, int halo_px)
{
    const int row_bytes = glyph->width_px * CHANNELS;
    memset(glyphs->picture, 0, (size_t)row_bytes * (size_t)glyph->height_px);
    for (int y = 0; y < surface->h; y++) {
        for (int x = 0; x < surface->w; x++) {
            uint8_t *texel = &glyphs->picture[(y + halo_px) * row_bytes + (x + halo_px) * CHANNELS];
            texel[INK] = ink_at(surface, x, y);
            if (texel[INK] > 0) {
                spread(texel, row_bytes, is_amid_ink(surface, x, y) ? 0 : halo_px);
            }
        }
    }

    glBindTexture(GL_TEXTURE_2D, glyphs->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyph->atlas_x, glyph->atlas_y, glyph->width_px,
                    glyph->height_px, GL_RGBA, GL_UNSIGNED_BYTE, glyphs->picture);
}

static Glyph rasterise(Glyphs *glyphs, GlyphKey key)
{
    TTF_Font *font = font_for(glyphs, key);
    TTF_SetFontSize(font, key.size_px);

    Glyph glyph = {.key = key};
    int leftmost_px = 0;
    TTF_GlyphMetrics32(font, (Uint32)key.letter, &leftmost_px, NULL, NULL, NULL, &glyph.advance_px);

    /* A shaded letter has one byte a pixel, which is its coverage. */
    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    SDL_Surface *surface =
        TTF_RenderGlyph32_Shaded(font, (Uint32)key.letter, white, (SDL_Color){0});
    if (surface == NULL) {
        return glyph;
    }

    const int halo_px = 1 + key.size_px / SIZE_PX_PER_HALO_PX;
    const int half_capital_px = (int)lroundf((float)key.size_px * CAPITAL_HEIGHT / 2);
    glyph.left_px = SDL_min(leftmost_px, 0) - halo_px;
    glyph.top_px = half_capital_px - TTF_FontAscent(font) - halo_px;
    glyph.width_px = surface->w + 2 * halo_px;
    glyph.height_px = surface->h + 2 * halo_px;

    if (SDL_max(glyph.width_px, glyph.height_px) <= PICTURE_SIDE_MAX && find_room(glyphs, &glyph)) {
        upload(glyphs, &glyph, surface, halo_px);
    } else {
        glyph.width_px = 0;
    }
    SDL_FreeSurface(surface);
    return glyph;
}

static bool same_key(GlyphKey a, GlyphKey b)
{
    return a.letter == b.letter && a.size_px == b.size_px && a.face == b.face;
}

Glyph glyphs_find(Glyphs *glyphs, GlyphKey key)
{
    const int stride = 131; /* keeps the alphabets of different sizes apart */

    int slot = (key.letter + stride * (key.size_px * FACE_COUNT + (int)key.face)) % SLOTS;
    for (; glyphs->slots[slot].key.size_px != 0; slot = (slot + 1) % SLOTS) {
        if (same_key(glyphs->slots[slot].key, key)) {
            return glyphs->slots[slot];
        }
    }

    if (glyphs->count == GLYPHS_MAX) {
        glyphs->full = true;
        return (Glyph){0};
    }
    glyphs->count++;
    glyphs->slots[slot] = rasterise(glyphs, key);
    return glyphs->slots[slot];
}
