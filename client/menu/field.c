#include "client/menu/field.h"

#include <SDL.h>

#include "client/menu/typing.h"

#define SELECTION_OPACITY 0.35F
#define NOTE_HEIGHT 18.0F

/* The text, cut in two at the caret. */
typedef struct Draft {
    char head[FIELD_BYTES_MAX + 1];
    const char *tail;
} Draft;

static Draft draft_of(const Editing *editing, const char *text)
{
    const size_t length = strlen(text);
    const size_t caret = length - (editing->is_selected ? 0 : SDL_min(editing->tail_bytes, length));
    Draft draft = {.tail = text + caret};
    SDL_strlcpy(draft.head, text, caret + 1);
    return draft;
}

static bool paste(char *text, size_t size)
{
    char *clipboard = SDL_GetClipboardText();
    const bool fits = typing_paste(text, size, clipboard);
    SDL_free(clipboard);
    return fits;
}

/* False if the result would not fit in `size` bytes. */
static bool revise(Draft *draft, const Gesture *gesture, size_t size)
{
    const size_t room = size - strlen(draft->tail);
    switch (gesture->kind) {
    case GESTURE_TYPE:
        return typing_add(draft->head, room, gesture->typed);
    case GESTURE_PASTE:
        return paste(draft->head, room);
    case GESTURE_ADD_LETTER:
        return typing_add(draft->head, room, "a");
    case GESTURE_NUDGE:
        typing_turn(draft->head, gesture->step);
        return true;
    default:
        if (gesture->step < 0) {
            typing_erase(draft->head);
        } else if (draft->tail[0] != '\0') {
            draft->tail += typing_letter_bytes(draft->tail);
        }
        return true;
    }
}

/* Works on a draft, so that a refused paste does not cost the text that it would have replaced. */
static void change(Editing *editing, const Gesture *gesture, char *text, size_t size)
{
    Draft draft = draft_of(editing, text);
    if (editing->is_selected && gesture->kind != GESTURE_NUDGE) {
        draft.head[0] = '\0';
    }

    if (revise(&draft, gesture, size)) {
        *editing = (Editing){.tail_bytes = strlen(draft.tail)};
        SDL_strlcat(draft.head, draft.tail, sizeof draft.head);
        SDL_strlcpy(text, draft.head, size);
    } else {
        editing->overflowed = true;
    }
}

static void move_caret(Editing *editing, const Gesture *gesture, const char *text)
{
    const Draft draft = draft_of(editing, text);
    size_t tail_bytes = strlen(draft.tail);
    if (gesture->kind == GESTURE_LEAP || editing->is_selected) {
        tail_bytes = gesture->step < 0 ? strlen(text) : 0;
    } else if (gesture->step < 0) {
        tail_bytes += typing_last_letter_bytes(draft.head, strlen(draft.head));
    } else if (tail_bytes > 0) {
        tail_bytes -= (size_t)typing_letter_bytes(draft.tail);
    }
    *editing = (Editing){.tail_bytes = tail_bytes};
}

/* Returns whether the gesture was meant for the field, wherever the focus is. */
static bool take_typing(Editing *editing, const Gesture *gesture, char *text, size_t size)
{
    switch (gesture->kind) {
    case GESTURE_TYPE:
    case GESTURE_PASTE:
    case GESTURE_ADD_LETTER:
    case GESTURE_ERASE:
        change(editing, gesture, text, size);
        return true;
    case GESTURE_COMPOSE:
        SDL_strlcpy(editing->composition, gesture->typed, sizeof editing->composition);
        return gesture->typed[0] != '\0';
    case GESTURE_LEAP:
        move_caret(editing, gesture, text);
        return true;
    case GESTURE_SELECT_ALL:
        editing->is_selected = true;
        return true;
    default:
        return false;
    }
}

/* An input method lists its candidates beside this place. */
static void report_caret(const Canvas *canvas, vec2s top)
{
    SDL_Window *window = SDL_GetKeyboardFocus();
    if (window != NULL) {
        int width = 0;
        SDL_GetWindowSize(window, &width, NULL);
        const float scale = (float)width / canvas_size(canvas).x;
        SDL_Rect caret = {(int)(top.x * scale), (int)(top.y * scale), 1, (int)(SPACE_ROW * scale)};
        SDL_SetTextInputRect(&caret);
    }
}

static void mask(char *text)
{
    char *star = text;
    for (const char *letter = text; *letter != '\0'; star++) {
        letter += typing_letter_bytes(letter);
        *star = '*';
    }
    *star = '\0';
}

/* Found by halving, as an invite is many times wider than its field. */
static size_t start_that_fits(Canvas *canvas, TextStyle style, const char *text, float room)
{
    size_t least = 0;
    size_t most = strlen(text);
    while (least < most) {
        const size_t past_middle = (least + most) / 2 + 1;
        const size_t start = past_middle - typing_last_letter_bytes(text, past_middle);
        if (canvas_text_width(canvas, style, text + start) > room) {
            least = start + (size_t)typing_letter_bytes(text + start);
        } else {
            most = start;
        }
    }
    return least;
}

/* A text that is too wide loses its start, as far as it takes to show the caret. */
static void draw_text(const Kit *kit, Area row, const char *text)
{
    Canvas *canvas = kit->canvas;
    const Editing *editing = &kit->editing;
    const float room = row.size.x - 2 * KIT_PADDING;
    const TextStyle style = style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, 0);

    Draft draft = draft_of(editing, text);
    SDL_strlcat(draft.head, editing->composition, sizeof draft.head);
    if (kit->masks_field) {
        mask(draft.head);
    }
    const char *shown = draft.head + start_that_fits(canvas, style, draft.head, room - KIT_ROW);

    const float width = canvas_text_width(canvas, style, shown);
    const vec2s left = area_left(row, KIT_PADDING);
    const vec2s caret = vec2_moved(left, width, -SPACE_ROW / 2);
    const float marked =
        editing->is_selected ? width : canvas_text_width(canvas, style, editing->composition);
    canvas_panel(canvas, vec2_moved(caret, -marked, 0), vec2_of(marked, SPACE_ROW),
                 colour_faded(COLOUR_SHIELD, SELECTION_OPACITY));

    SDL_strlcat(draft.head, draft.tail, sizeof draft.head);
    if (kit->masks_field) {
        mask(draft.head);
    }
    canvas_text(canvas, left, style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, room), shown);
    canvas_panel(canvas, caret, vec2_of(STROKE_FINE, SPACE_ROW), COLOUR_OWN);
    report_caret(canvas, caret);
}

/* Its row is always there, so that the buttons below stay where the pointer is. */
static void draw_note(Kit *kit, const char *complaint)
{
    const Area row = kit_row_of_height(kit, NOTE_HEIGHT);
    const char *trouble = kit->editing.overflowed ? "That is too long to fit." : complaint;
    const char *advice =
        kit->uses_gamepad ? "X adds a letter, left and right turn it, and Y erases it." : "";
    const Colour ink = trouble != NULL ? COLOUR_CAUTION : COLOUR_MUTED;
    canvas_text(kit->canvas, area_left(row, 0), style_name(TYPE_SMALL, ink, ALIGN_LEFT, row.size.x),
                trouble != NULL ? trouble : advice);
}

bool field_edit(Kit *kit, char *text, size_t size, const char *example, const char *complaint)
{
    const Gesture *gesture = &kit->gesture;
    kit->has_field = true;
    if (take_typing(&kit->editing, gesture, text, size)) {
        kit->focus = kit->widget_count;
    }

    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    if (touch.nudge != 0 && gesture->by_gamepad) {
        change(&kit->editing, gesture, text, size);
    } else if (touch.nudge != 0) {
        move_caret(&kit->editing, gesture, text);
    }

    draw_text(kit, row, text);
    if (text[0] == '\0' && kit->editing.composition[0] == '\0') {
        canvas_text(kit->canvas, area_left(row, KIT_PADDING + SPACE_GAP),
                    style_name(TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT, 0), example);
    }
    draw_note(kit, complaint);
    return touch.is_pressed && gesture->kind == GESTURE_ACCEPT;
}
