/* The kit's running text, broken into lines that fit the page. */
#include "client/menu/kit.h"
#include "client/ui/wrapping.h"

#define LINE_HEIGHT 22.0F
#define KEY_ROW 28.0F

enum {
    EXPLANATION_LINES_MAX = 2,
    GROUP_DIGITS = 8,
    GROUPS_A_ROW = 4,
};

void kit_paragraph(Kit *kit, Colour colour, int lines_max, const char *text)
{
    const TextStyle style = style_name(TYPE_BODY, colour, ALIGN_LEFT, kit->next.size.x);
    for (int line = 1; line <= lines_max && *text != '\0'; line++) {
        const vec2s at = vec2_moved(kit->next.corner, 0, LINE_HEIGHT / 2);
        if (line < lines_max) {
            canvas_text(kit->canvas, at, style, wrapping_take_line(kit->canvas, style, &text).text);
        } else {
            canvas_text(kit->canvas, at, style, text);
        }
        kit->next.corner.y += LINE_HEIGHT;
    }
    kit->next.corner.y += SPACE_GAP;
}

void kit_key(Kit *kit, const PublicKey *key)
{
    const KeyText digits = key_text(key);
    const TextStyle style = style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, 0);
    for (const char *next = digits.text; *next != '\0';) {
        const Area row = kit_row_of_height(kit, KEY_ROW);
        for (int group = 0; group < GROUPS_A_ROW; group++) {
            canvas_print(kit->canvas, area_left(area_part(row, group, GROUPS_A_ROW), KIT_PADDING),
                         style, "%.*s", GROUP_DIGITS, next);
            next += GROUP_DIGITS;
        }
    }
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
