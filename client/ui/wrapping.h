/* Breaks running text into lines. */
#ifndef CLIENT_UI_WRAPPING_H
#define CLIENT_UI_WRAPPING_H

#include "client/render/canvas.h"

enum {
    LINE_BYTES_MAX = 159,
};

typedef struct TextLine {
    char text[LINE_BYTES_MAX + 1];
} TextLine;

/* Takes from `*text` what fits the style's `width_max`: whole words or folders if any does, and at
 * least one letter. */
TextLine wrapping_take_line(Canvas *canvas, TextStyle style, const char **text);

#endif
