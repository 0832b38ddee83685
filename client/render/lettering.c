#include "client/render/lettering.h"

#include <fribidi.h>
#include <utf8proc.h>

enum {
    ELLIPSIS = 0x2026,
    FIRST_MARK = 0x300,
    FIRST_RIGHT_TO_LEFT = 0x590,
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

static bool may_run_leftwards(const FriBidiChar *letters, int count)
{
    for (int i = 0; i < count; i++) {
        if (letters[i] >= FIRST_RIGHT_TO_LEFT &&
            FRIBIDI_IS_RTL(fribidi_get_bidi_type(letters[i]))) {
            return true;
        }
    }
    return false;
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

/* Arabic and Hebrew are reversed, and Arabic joined, within a line that still reads rightwards. */
static void arrange(Lettering *line, Typesetter setter, const FriBidiChar *letters, int count)
{
    FriBidiChar visual[LINE_LETTERS_MAX + 1];
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    if (may_run_leftwards(letters, count) &&
        fribidi_log2vis(letters, count, &direction, visual, NULL, NULL, NULL) != 0) {
        letters = visual;
    }

    line->count = 0;
    line->width_px = 0;
    for (int next = 0; next < count;) {
        Cluster cluster = {.face = setter.face, .size_px = setter.size_px};
        next += gather(&cluster, &letters[next], count - next);
        if (cluster.letters[0] != FRIBIDI_CHAR_FILL) {
            line->glyphs[line->count] = glyphs_find(setter.glyphs, &cluster);
            line->width_px += line->glyphs[line->count++].advance_px;
        }
    }
}

void lettering_set(Lettering *line, Typesetter setter, const char *text)
{
    FriBidiChar letters[LINE_LETTERS_MAX + 1];
    int count = decode(text, letters);
    arrange(line, setter, letters, count);

    line->is_cut_short = setter.limit_px > 0 && line->width_px > setter.limit_px;
    while (line->is_cut_short && line->width_px > setter.limit_px && count > 0) {
        const int surplus = 1 + (line->width_px - setter.limit_px) / (2 * setter.size_px);
        count = count > surplus ? count - surplus : 0;
        letters[count] = ELLIPSIS;
        arrange(line, setter, letters, count + 1);
    }
}
