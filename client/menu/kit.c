#include "client/menu/kit.h"

#include <stdio.h>
#include <string.h>

#include "client/menu/typing.h"

#define TITLE_Y 62.0F
#define SUBTITLE_Y 100.0F
#define ROWS_TOP 126.0F
#define ROWS_FOOT 44.0F /* from the bottom, above the hints */
#define MARK_WIDTH 4.0F
#define LABEL_SHARE 0.44F
#define ARROW_SIZE 5.0F
#define FIGURE_WIDTH 62.0F
#define LINE_HEIGHT 22.0F

#define PAGE_OPACITY 0.9F
#define RESTING_OPACITY 0.07F
#define FOCUSED_OPACITY 0.2F

enum {
    LINE_BYTES_MAX = 159,
};

void kit_begin(Kit *kit, Canvas *canvas)
{
    kit->canvas = canvas;
    kit->widget_count = 0;
    kit->has_field = false;
    kit->hint = NULL;
    if (kit->gesture.kind != GESTURE_NONE) {
        kit->uses_gamepad = kit->gesture.by_gamepad;
    }
}

static int stepped_round(int index, int step, int count)
{
    return (index + step + count) % count;
}

void kit_end(Kit *kit)
{
    if (kit->widget_count > 0) {
        const int step = kit->gesture.kind == GESTURE_WALK ? kit->gesture.step : 0;
        const int focus = SDL_min(kit->focus, kit->widget_count - 1);
        kit->focus = stepped_round(focus, step, kit->widget_count);
    }
    kit->gesture = (Gesture){0};
}

void kit_page_of_width(Kit *kit, float width, const char *title, const char *subtitle)
{
    Canvas *canvas = kit->canvas;
    const float height = canvas_size(canvas).y;
    const float inside = width - 2 * PAGE_MARGIN;
    Colour panel = COLOUR_PANEL;
    panel.a = PAGE_OPACITY;

    canvas_panel(canvas, vec2_of(0, 0), vec2_of(width, height), panel);
    canvas_text(canvas, vec2_of(PAGE_MARGIN, TITLE_Y),
                style_label(TYPE_TITLE, COLOUR_INK, ALIGN_LEFT), title);
    canvas_text(canvas, vec2_of(PAGE_MARGIN, SUBTITLE_Y),
                style_name(TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT, inside), subtitle);
    const char *usual = kit->uses_gamepad ? "D-pad moves  ·  A chooses  ·  B goes back"
                                          : "Click, or use the arrows and Enter  ·  Esc goes back";
    canvas_text(canvas, vec2_of(PAGE_MARGIN, height - ROWS_FOOT / 2),
                style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                kit->hint != NULL ? kit->hint : usual);
    kit->next = (Area){vec2_of(PAGE_MARGIN, ROWS_TOP), vec2_of(inside, KIT_ROW)};
}

void kit_page(Kit *kit, const char *title, const char *subtitle)
{
    kit_page_of_width(kit, PAGE_WIDTH, title, subtitle);
}

Area kit_row(Kit *kit)
{
    const Area row = kit->next;
    kit->next.corner.y += KIT_ROW + KIT_GAP;
    return row;
}

void kit_space(Kit *kit)
{
    kit->next.corner.y += KIT_PADDING;
}

void kit_skip_to_foot(Kit *kit, int rows)
{
    kit->next.corner.y = canvas_size(kit->canvas).y - ROWS_FOOT - (float)rows * (KIT_ROW + KIT_GAP);
}

Area area_part(Area area, int index, int count)
{
    const float pitch = (area.size.x + KIT_GAP) / (float)count;
    return (Area){vec2_moved(area.corner, pitch * (float)index, 0),
                  vec2_of(pitch - KIT_GAP, area.size.y)};
}

vec2s area_left(Area area, float inset)
{
    return vec2_moved(area.corner, inset, area.size.y / 2);
}

static vec2s pointer_within(const Kit *kit, Area area)
{
    const vec2s at = glms_vec2_mul(kit->gesture.pointer, canvas_size(kit->canvas));
    return glms_vec2_sub(at, area.corner);
}

static bool points_at(const Kit *kit, Area area)
{
    const vec2s at = pointer_within(kit, area);
    return at.x >= 0 && at.y >= 0 && at.x < area.size.x && at.y < area.size.y;
}

Touch kit_touch(Kit *kit, Area area)
{
    const GestureKind kind = kit->gesture.kind;
    const int widget = kit->widget_count++;
    const bool is_under_pointer =
        (kind == GESTURE_POINT || kind == GESTURE_CLICK) && points_at(kit, area);
    if (is_under_pointer) {
        kit->focus = widget;
    }

    const bool is_focused = kit->focus == widget;
    canvas_panel(kit->canvas, area.corner, area.size,
                 is_focused ? colour_faded(COLOUR_OWN, FOCUSED_OPACITY)
                            : colour_faded(COLOUR_INK, RESTING_OPACITY));
    if (is_focused) {
        canvas_panel(kit->canvas, area.corner, vec2_of(MARK_WIDTH, area.size.y), COLOUR_OWN);
    }
    return (Touch){
        .is_focused = is_focused,
        .is_pressed =
            (is_focused && kind == GESTURE_ACCEPT) || (is_under_pointer && kind == GESTURE_CLICK),
        .nudge = is_focused && kind == GESTURE_NUDGE ? kit->gesture.step : 0,
    };
}

static Colour ink_of(Touch touch)
{
    return touch.is_focused ? COLOUR_OWN : COLOUR_INK;
}

Area kit_label(Kit *kit, Area row, Touch touch, const char *label)
{
    const float width = row.size.x * LABEL_SHARE;
    canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                style_name(TYPE_BODY, ink_of(touch), ALIGN_LEFT, width - KIT_PADDING), label);
    return (Area){vec2_moved(row.corner, width, 0),
                  vec2_of(row.size.x - width - KIT_PADDING, row.size.y)};
}

void kit_fact(Kit *kit, const char *label, const char *value)
{
    const Area rest = kit_label(kit, kit_row(kit), (Touch){0}, label);
    canvas_text(kit->canvas, area_left(rest, 0),
                style_name(TYPE_BODY, COLOUR_CAUTION, ALIGN_LEFT, rest.size.x), value);
}

bool kit_button_at(Kit *kit, Area area, const char *label)
{
    const Touch touch = kit_touch(kit, area);
    canvas_text(kit->canvas, area_left(area, KIT_PADDING),
                style_name(TYPE_BODY, ink_of(touch), ALIGN_LEFT, area.size.x - 2 * KIT_PADDING),
                label);

    /* A button has no value to change, so left and right lead to its neighbours. */
    if (touch.nudge != 0) {
        kit->gesture.kind = GESTURE_WALK;
    }
    return touch.is_pressed;
}

bool kit_button(Kit *kit, const char *label)
{
    return kit_button_at(kit, kit_row(kit), label);
}

bool kit_link(Kit *kit, const char *label, const char *value)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Area rest = kit_label(kit, row, touch, label);
    canvas_text(kit->canvas, area_left(rest, rest.size.x / 2),
                style_name(TYPE_BODY, COLOUR_MUTED, ALIGN_CENTRE, rest.size.x), value);
    return touch.is_pressed;
}

static void draw_arrow(Canvas *canvas, vec2s tip, float way, Colour colour)
{
    const vec2s points[] = {vec2_moved(tip, -way * ARROW_SIZE, -ARROW_SIZE), tip,
                            vec2_moved(tip, -way * ARROW_SIZE, ARROW_SIZE)};
    canvas_path(canvas, points, 3, STROKE_BOLD, colour);
}

bool kit_choice(Kit *kit, const char *label, const char *value, int *index, int count)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Area rest = kit_label(kit, row, touch, label);
    draw_arrow(kit->canvas, area_left(rest, ARROW_SIZE), -1, ink_of(touch));
    draw_arrow(kit->canvas, area_left(rest, rest.size.x - ARROW_SIZE), 1, ink_of(touch));
    canvas_text(kit->canvas, area_left(rest, rest.size.x / 2),
                style_name(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE, rest.size.x - KIT_ROW), value);

    int step = touch.nudge;
    if (touch.is_pressed) {
        const Area left_arrow = {vec2_moved(rest.corner, -KIT_PADDING, 0),
                                 vec2_of(KIT_ROW + KIT_PADDING, KIT_ROW)};
        step = kit->gesture.kind == GESTURE_CLICK && points_at(kit, left_arrow) ? -1 : 1;
    }
    *index = stepped_round(*index, step, count);
    return step != 0;
}

bool kit_toggle(Kit *kit, const char *label, bool *is_on)
{
    int index = *is_on;
    const bool changed = kit_choice(kit, label, *is_on ? "On" : "Off", &index, 2);
    *is_on = index == 1;
    return changed;
}

bool kit_slider(Kit *kit, const char *label, float *value, Scale scale)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Area rest = kit_label(kit, row, touch, label);
    const float length = rest.size.x - FIGURE_WIDTH;

    const GestureKind kind = kit->gesture.kind;
    const float along = pointer_within(kit, rest).x;
    const bool is_held = (kind == GESTURE_CLICK || kind == GESTURE_DRAG) && touch.is_focused &&
                         points_at(kit, row) && along > -KIT_PADDING;
    const bool is_moved = is_held || touch.nudge != 0;
    if (is_moved) {
        const float wanted = is_held ? glm_lerp(scale.min, scale.max, along / length)
                                     : *value + (float)touch.nudge * scale.step;
        *value = glm_clamp(roundf(wanted / scale.step) * scale.step, scale.min, scale.max);
    }

    const float level = ramp(*value, scale.min, scale.max);
    canvas_line(kit->canvas, area_left(rest, 0), area_left(rest, length), STROKE_FINE,
                COLOUR_MUTED);
    draw_meter(kit->canvas, area_left(rest, 0), length * level, 1, ink_of(touch));
    canvas_ring(kit->canvas, area_left(rest, length * level), ARROW_SIZE, STROKE_GAUGE,
                ink_of(touch));
    canvas_print(kit->canvas, area_left(rest, rest.size.x),
                 style_name(TYPE_BODY, COLOUR_INK, ALIGN_RIGHT, 0), "%ld%s",
                 lroundf(*value * scale.shown_per_unit), scale.unit);
    return is_moved;
}

/* The bytes of the first line: whole words if any fits, and always at least one letter. */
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
        whole_words = text[fitting] == ' ' ? longer : whole_words;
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
