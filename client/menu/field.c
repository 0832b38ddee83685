#include "client/menu/field.h"

#include <SDL.h>

#include "client/menu/typing.h"

#define SELECTION_OPACITY 0.35F

static bool paste(char *text, size_t size)
{
    char *clipboard = SDL_GetClipboardText();
    const bool fits = typing_paste(text, size, clipboard);
    SDL_free(clipboard);
    return fits;
}

/* Works on a draft, so that a refused paste does not cost the text that it would have replaced. */
static void insert(Kit *kit, char *text, size_t size)
{
    char draft[FIELD_BYTES_MAX + 1];
    SDL_strlcpy(draft, kit->is_selected ? "" : text, sizeof draft);

    const GestureKind kind = kit->gesture.kind;
    const char *typed = kind == GESTURE_TYPE ? kit->gesture.typed : "a";
    kit->overflowed =
        !(kind == GESTURE_PASTE ? paste(draft, size) : typing_add(draft, size, typed));
    if (!kit->overflowed) {
        SDL_strlcpy(text, draft, size);
        kit->is_selected = false;
    }
}

/* Returns whether the gesture was meant for the field. */
static bool take_gesture(Kit *kit, char *text, size_t size)
{
    switch (kit->gesture.kind) {
    case GESTURE_TYPE:
    case GESTURE_PASTE:
    case GESTURE_ADD_LETTER:
        insert(kit, text, size);
        return true;
    case GESTURE_ERASE:
        if (kit->is_selected) {
            text[0] = '\0';
        }
        typing_erase(text);
        kit->is_selected = false;
        kit->overflowed = false;
        return true;
    case GESTURE_SELECT_ALL:
        kit->is_selected = true;
        return true;
    default:
        return false;
    }
}

/* Shows the end of a text that is too wide, since that is where the typing goes. */
static void draw_text(Kit *kit, Area row, const char *text)
{
    Canvas *canvas = kit->canvas;
    const TextStyle style = style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, 0);
    while (canvas_text_width(canvas, style, text) > row.size.x - 2 * KIT_PADDING) {
        text += typing_letter_bytes(text);
    }

    const float width = canvas_text_width(canvas, style, text);
    const vec2s top = vec2_moved(area_left(row, KIT_PADDING), 0, -SPACE_ROW / 2);
    if (kit->is_selected) {
        canvas_panel(canvas, top, vec2_of(width, SPACE_ROW),
                     colour_faded(COLOUR_SHIELD, SELECTION_OPACITY));
    }
    canvas_text(canvas, area_left(row, KIT_PADDING), style, text);
    canvas_panel(canvas, vec2_moved(top, width, 0), vec2_of(STROKE_FINE, SPACE_ROW), COLOUR_OWN);
}

bool field_edit(Kit *kit, char *text, size_t size, const char *example)
{
    kit->has_field = true;
    if (take_gesture(kit, text, size)) {
        kit->focus = kit->widget_count;
    }

    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    if (touch.nudge != 0 && kit->gesture.by_gamepad) {
        typing_turn(text, touch.nudge);
    }
    kit->is_selected = kit->is_selected && touch.nudge == 0;

    draw_text(kit, row, text);
    if (text[0] == '\0') {
        canvas_text(kit->canvas, area_left(row, KIT_PADDING + SPACE_GAP),
                    style_name(TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT, 0), example);
    }
    if (kit->overflowed) {
        kit_paragraph(kit, COLOUR_CAUTION, 1, "That is too long to fit.");
    } else if (kit->uses_gamepad) {
        kit_paragraph(kit, COLOUR_MUTED, 1, "X adds a letter, left and right turn it, Y erases.");
    }
    return touch.is_pressed && kit->gesture.kind == GESTURE_ACCEPT;
}
