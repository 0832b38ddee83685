/* The kit's running text, broken into lines that fit the page. */
#include <stdio.h>
#include <string.h>

#include "client/menu/kit.h"
#include "client/menu/typing.h"

#define LINE_HEIGHT 22.0F

enum {
    LINE_BYTES_MAX = 159,
    EXPLANATION_LINES_MAX = 2,
};

/* The bytes of the first line: whole words or folders if any fits, and at least one letter. */
static int line_bytes(Kit *kit, TextStyle style, const char *text)
{
    char line[LINE_BYTES_MAX + 1];
    int fitting = 0;
    int whole_words = 0;
    while (text[fitting] != '\0') {
        const int longer = fitting + typing_letter_bytes(text + fitting);
        snprintf(line, sizeof line, "%.*s", longer, text);
        if (fitting > 0 && (longer > LINE_BYTES_MAX ||
                            canvas_text_width(kit->canvas, style, line) > kit->next.size.x)) {
            return whole_words > 0 ? whole_words : fitting;
        }
        whole_words = text[fitting] == ' ' || text[fitting] == '/' ? longer : whole_words;
        fitting = longer;
    }
    return fitting;
}

void kit_paragraph(Kit *kit, Colour colour, int lines_max, const char *text)
{
    const TextStyle unbounded = style_name(TYPE_BODY, colour, ALIGN_LEFT, 0);
    const TextStyle style = style_name(TYPE_BODY, colour, ALIGN_LEFT, kit->next.size.x);
    for (int line = 1; line <= lines_max && *text != '\0'; line++) {
        const int bytes = line < lines_max ? line_bytes(kit, unbounded, text) : (int)strlen(text);
        canvas_print(kit->canvas, vec2_moved(kit->next.corner, 0, LINE_HEIGHT / 2), style, "%.*s",
                     bytes, text);
        kit->next.corner.y += LINE_HEIGHT;
        text += bytes;
    }
    kit->next.corner.y += SPACE_GAP;
}

void kit_explain(Kit *kit, const char *explanation)
{
    if (kit->focus == kit->widget_count - 1) {
        kit->explanation = explanation;
    }
}

void kit_show_explanation(Kit *kit)
{
    if (kit->explanation != NULL) {
        kit->next.corner.y += SPACE_GAP;
        kit_paragraph(kit, COLOUR_MUTED, EXPLANATION_LINES_MAX, kit->explanation);
    }
}
