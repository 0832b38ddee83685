#include "client/ui/wrapping.h"

#include <string.h>

#include "common/world/name.h"

static TextLine opening_of(const char *text, size_t bytes_max)
{
    TextLine line = {""};
    memcpy(line.text, text, text_fit(text, bytes_max));
    return line;
}

static size_t bytes_that_fit(Canvas *canvas, TextStyle style, const char *text)
{
    const float room = style.width_max;
    style.width_max = 0;

    size_t fitting = 1;
    while (text[0] != '\0' && text_fit(text, fitting) == 0) {
        fitting++;
    }
    for (size_t too_many = text_fit(text, LINE_BYTES_MAX) + 1; too_many > fitting + 1;) {
        const size_t middle = (fitting + too_many) / 2;
        if (canvas_text_width(canvas, style, opening_of(text, middle).text) > room) {
            too_many = middle;
        } else {
            fitting = middle;
        }
    }
    return text_fit(text, fitting);
}

TextLine wrapping_take_line(Canvas *canvas, TextStyle style, const char **text)
{
    const char *start = *text;
    const size_t fitting = bytes_that_fit(canvas, style, start);
    size_t whole_words = fitting;
    while (whole_words > 0 && start[whole_words] != '\0' &&
           strchr(" /", start[whole_words - 1]) == NULL) {
        whole_words--;
    }

    const size_t bytes = whole_words > 0 ? whole_words : fitting;
    *text += bytes;
    return opening_of(start, bytes);
}
