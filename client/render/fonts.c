#include "client/render/fonts.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <utf8proc.h>

enum {
    SPARES_MAX = 24,
    LETTER_BYTES_MAX = 4,
};

typedef struct FontSource {
    const char *name; /* the full one, with its style */
    const char *package;
} FontSource;

static const FontSource SOURCES[FACE_COUNT] = {
    [FACE_INSTRUMENT] = {"B612 Bold", "fonts-b612"},
    [FACE_NAME] = {"DejaVu Sans Bold", "fonts-dejavu-core"},
};

/* The scripts that reorder or stack their letters, by Unicode's blocks and ISO 15924's names. */
static const struct {
    int32_t first;
    int32_t last;
    const char *name;
} SCRIPTS[] = {
    {0x900, 0x97F, "Deva"}, {0x980, 0x9FF, "Beng"},   {0xA00, 0xA7F, "Guru"},
    {0xA80, 0xAFF, "Gujr"}, {0xB00, 0xB7F, "Orya"},   {0xB80, 0xBFF, "Taml"},
    {0xC00, 0xC7F, "Telu"}, {0xC80, 0xCFF, "Knda"},   {0xD00, 0xD7F, "Mlym"},
    {0xD80, 0xDFF, "Sinh"}, {0xE00, 0xE7F, "Thai"},   {0xE80, 0xEFF, "Laoo"},
    {0xF00, 0xFFF, "Tibt"}, {0x1000, 0x109F, "Mymr"}, {0x1780, 0x17FF, "Khmr"},
};

struct Fonts {
    FcConfig *config;
    TTF_Font *faces[FACE_COUNT];
    int spare_count;
    TTF_Font *spares[SPARES_MAX]; /* opened for the alphabets that those lack */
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

static TTF_Font *font_for(Fonts *fonts, const Cluster *cluster)
{
    const Uint32 letter = (Uint32)cluster->letters[0];
    for (Face face = cluster->face; face < FACE_COUNT; face++) {
        if (TTF_GlyphIsProvided32(fonts->faces[face], letter)) {
            return fonts->faces[face];
        }
    }
    for (int i = 0; i < fonts->spare_count; i++) {
        if (TTF_GlyphIsProvided32(fonts->spares[i], letter)) {
            return fonts->spares[i];
        }
    }

    TTF_Font *spare = fonts->spare_count < SPARES_MAX ? open_spare(fonts->config, letter) : NULL;
    if (spare == NULL) {
        return fonts->faces[cluster->face];
    }
    fonts->spares[fonts->spare_count++] = spare;
    return spare;
}

Fonts *fonts_open(Error *error)
{
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (fonts == NULL || TTF_Init() != 0) {
        error_set(error, "out of memory");
        free(fonts);
        return NULL;
    }

    fonts->config = FcInitLoadConfigAndFonts();
    for (Face face = 0; face < FACE_COUNT; face++) {
        fonts->faces[face] = open_font(fonts->config, &SOURCES[face], error);
        if (fonts->faces[face] == NULL) {
            fonts_close(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    if (fonts == NULL) {
        return;
    }
    for (Face face = 0; face < FACE_COUNT; face++) {
        TTF_CloseFont(fonts->faces[face]);
    }
    for (int i = 0; i < fonts->spare_count; i++) {
        TTF_CloseFont(fonts->spares[i]);
    }
    FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

static const char *script_of(int32_t letter)
{
    for (size_t i = 0; i < SDL_arraysize(SCRIPTS); i++) {
        if (letter >= SCRIPTS[i].first && letter <= SCRIPTS[i].last) {
            return SCRIPTS[i].name;
        }
    }
    return "Zzzz";
}

Imprint fonts_print(Fonts *fonts, const Cluster *cluster)
{
    TTF_Font *font = font_for(fonts, cluster);
    TTF_SetFontSize(font, cluster->size_px);
    TTF_SetFontScriptName(font, script_of(cluster->letters[0]));

    utf8proc_uint8_t text[CLUSTER_LETTERS_MAX * LETTER_BYTES_MAX + 1] = {0};
    utf8proc_ssize_t bytes = 0;
    for (int i = 0; i < CLUSTER_LETTERS_MAX && cluster->letters[i] != 0; i++) {
        bytes += utf8proc_encode_char(cluster->letters[i], &text[bytes]);
    }

    const SDL_Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    Imprint imprint = {
        .coverage = TTF_RenderUTF8_Shaded(font, (const char *)text, white, (SDL_Color){0}),
        .baseline_px = TTF_FontAscent(font),
    };

    /* SDL_ttf tells the advance of single letters only. For more, their width has to do. */
    if (cluster->letters[1] == 0) {
        int leftmost_px = 0;
        TTF_GlyphMetrics32(font, (Uint32)cluster->letters[0], &leftmost_px, NULL, NULL, NULL,
                           &imprint.advance_px);
        imprint.left_px = SDL_min(leftmost_px, 0);
    } else if (imprint.coverage != NULL) {
        imprint.advance_px = imprint.coverage->w;
    }
    return imprint;
}
