#include "client/render/lettering.h"

#include <fribidi.h>
#include <utf8proc.h>

enum {
    ELLIPSIS = 0x2026,
    FIRST_RIGHT_TO_LEFT = 0x590,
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

/* Arabic and Hebrew are reversed, and Arabic joined, within a line that still reads rightwards. */
static void arrange(Lettering *line, Glyphs *glyphs, GlyphKey key, const FriBidiChar *letters,
                    int count)
{
    FriBidiChar visual[LINE_LETTERS_MAX + 1];
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    if (may_run_leftwards(letters, count) &&
        fribidi_log2vis(letters, count, &direction, visual, NULL, NULL, NULL) != 0) {
        letters = visual;
    }

    line->count = 0;
    line->width_px = 0;
    for (int i = 0; i < count; i++) {
        if (letters[i] != FRIBIDI_CHAR_FILL) {
            key.letter = (int32_t)letters[i];
            line->glyphs[line->count] = glyphs_find(glyphs, key);
            line->width_px += line->glyphs[line->count++].advance_px;
        }
    }
}

void lettering_set(Lettering *line, Glyphs *glyphs, GlyphKey font, int limit_px, const char *text)
{
    FriBidiChar letters[LINE_LETTERS_MAX + 1];
    int count = decode(text, letters);
    arrange(line, glyphs, font, letters, count);

    line->is_cut_short = limit_px > 0 && line->width_px > limit_px;
    while (line->is_cut_short && line->width_px > limit_px && count > 0) {
        const int surplus = 1 + (line->width_px - limit_px) / (2 * font.size_px);
        count = count > surplus ? count - surplus : 0;
        letters[count] = ELLIPSIS;
        arrange(line, glyphs, font, letters, count + 1);
    }
}
