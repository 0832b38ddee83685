#include "client/render/lettering.h"

#include <fribidi.h>
#include <string.h>
#include <utf8proc.h>

#include "client/scene/scene.h"

enum {
    ELLIPSIS = 0x2026,
    FIRST_MARK = 0x300,
    VIRAMA_CLASS = 9, /* of the marks that fuse two consonants */
};

/* Stops at the first byte that is not UTF-8. */
static int decode(const char *text, FriBidiChar *letters)
{
    const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)text;
    int count = 0;
    while (*next != '\0' && count < LINE_LETTERS_MAX) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t bytes = utf8proc_iterate(next, -1, &letter);
        if (bytes <= 0) {
            break;
        }
        next += bytes;
        letters[count++] = (FriBidiChar)letter;
    }
    return count;
}

static bool has_letter_of(FriBidiCharType type, const FriBidiChar *letters, int count)
{
    for (int i = 0; i < count; i++) {
        if (fribidi_get_bidi_type(letters[i]) == type) {
            return true;
        }
    }
    return false;
}

/* Reverses Arabic and Hebrew, and joins Arabic. A sentence of the game's still reads rightwards,
 * even if it opens with such a name. Returns false if there is nothing to do. */
static bool reorder(const FriBidiChar *letters, int count, FriBidiChar *visual)
{
    if (!has_letter_of(FRIBIDI_TYPE_RTL, letters, count) &&
        !has_letter_of(FRIBIDI_TYPE_AL, letters, count)) {
        return false;
    }
    FriBidiParType direction =
        has_letter_of(FRIBIDI_TYPE_LTR, letters, count) ? FRIBIDI_PAR_LTR : FRIBIDI_PAR_RTL;
    return fribidi_log2vis(letters, count, &direction, visual, NULL, NULL, NULL) != 0;
}

static bool clings_to(FriBidiChar before, FriBidiChar letter)
{
    if (letter < FIRST_MARK) {
        return false;
    }
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)letter);
    const bool fuses =
        utf8proc_get_property((utf8proc_int32_t)before)->combining_class == VIRAMA_CLASS;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
           category == UTF8PROC_CATEGORY_ME || (fuses && category == UTF8PROC_CATEGORY_LO);
}

/* Takes the cluster that starts at the first letter, and returns how many letters it spans. */
static int gather(Cluster *cluster, const FriBidiChar *letters, int count)
{
    int taken = 0;
    do {
        if (taken < CLUSTER_LETTERS_MAX) {
            cluster->letters[taken] = (int32_t)letters[taken];
        }
        taken++;
    } while (taken < count && clings_to(letters[taken - 1], letters[taken]));
    return taken;
}

static Glyph glyph_of(Typesetter setter, const Cluster *cluster)
{
    if (cluster->letters[0] == BOT_MARK) {
        return (Glyph){.is_bot_mark = true, .advance_px = setter.size_px * 5 / 4};
    }
    return glyphs_find(setter.glyphs, cluster);
}

static void arrange(Lettering *line, Typesetter setter, const FriBidiChar *letters, int count)
{
    FriBidiChar visual[LINE_LETTERS_MAX + 1];
    if (reorder(letters, count, visual)) {
        letters = visual;
    }

    line->count = 0;
    line->width_px = 0;
    for (int next = 0; next < count;) {
        Cluster cluster = {.face = setter.face, .size_px = setter.size_px};
        next += gather(&cluster, &letters[next], count - next);
        if (cluster.letters[0] != FRIBIDI_CHAR_FILL) {
            line->glyphs[line->count] = glyph_of(setter, &cluster);
            line->width_px += line->glyphs[line->count++].advance_px;
        }
    }
}

static void arrange_opening(Lettering *line, Typesetter setter, const FriBidiChar *letters,
                            int count)
{
    FriBidiChar opening[LINE_LETTERS_MAX + 1];
    memcpy(opening, letters, (size_t)count * sizeof letters[0]);
    opening[count] = ELLIPSIS;
    arrange(line, setter, opening, count + 1);
}

void lettering_set(Lettering *line, Typesetter setter, const char *text)
{
    FriBidiChar letters[LINE_LETTERS_MAX];
    int too_many = decode(text, letters);
    arrange(line, setter, letters, too_many);
    line->is_cut_short = setter.limit_px > 0 && line->width_px > setter.limit_px;
    if (!line->is_cut_short) {
        return;
    }

    int fitting = 0;
    while (too_many - fitting > 1) {
        const int middle = (fitting + too_many) / 2;
        arrange_opening(line, setter, letters, middle);
        if (line->width_px > setter.limit_px) {
            too_many = middle;
        } else {
            fitting = middle;
        }
    }
    arrange_opening(line, setter, letters, fitting);
}
