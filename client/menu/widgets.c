/* The kit's buttons, choices, switches and sliders. */
#include "client/menu/kit.h"

#define LABEL_SHARE 0.44F
#define ARROW_SIZE 5.0F
#define FIGURE_WIDTH 62.0F

/* From the middle of a lead button. */
#define LEAD_LABEL_RISE 10.0F
#define LEAD_DETAIL_DROP 17.0F

#define PIP_WIDTH 10.0F
#define PIP_PITCH 13.0F
#define PIP_DROP 13.0F
#define SWITCH_TRAVEL 18.0F
#define SWITCH_RADIUS 10.0F
#define KNOB_RADIUS 7.0F
#define TICK_SIZE 7.0F
#define UNLIT_SHARE 0.42F

enum {
    PIPS_MAX = 16,
};

static Colour ink_of(Touch touch)
{
    return touch.is_focused ? COLOUR_OWN : COLOUR_INK;
}

/* Opaque, so that shapes of it can overlap. */
static Colour unlit(void)
{
    Colour colour = glms_vec4_lerp(COLOUR_PANEL, COLOUR_MUTED, UNLIT_SHARE);
    colour.a = 1;
    return colour;
}

/* `reach` is how far it points to the right, or below 0 to the left. */
static void draw_arrow(Canvas *canvas, vec2s tip, float reach, Colour colour)
{
    const vec2s points[] = {vec2_moved(tip, -reach, -reach), tip, vec2_moved(tip, -reach, reach)};
    canvas_path(canvas, points, 3, STROKE_BOLD, colour);
}

Area kit_label(Kit *kit, Area row, Touch touch, const char *label)
{
    const float width = row.size.x * LABEL_SHARE;
    canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                style_words(TYPE_BODY, ink_of(touch), ALIGN_LEFT, width - KIT_PADDING), label);
    return (Area){vec2_moved(row.corner, width, 0),
                  vec2_of(row.size.x - width - KIT_PADDING, row.size.y)};
}

void kit_fact(Kit *kit, const char *label, const char *value)
{
    const Area rest = kit_label(kit, kit_row(kit), (Touch){0}, label);
    canvas_text(kit->canvas, area_left(rest, 0),
                style_name(TYPE_BODY, COLOUR_CAUTION, ALIGN_LEFT, rest.size.x), value);
}

/* A button has no value to change, so left and right lead to its neighbours. */
static Touch touch_button(Kit *kit, Area area)
{
    const Touch touch = kit_touch(kit, area);
    if (touch.nudge != 0) {
        kit->gesture.kind = GESTURE_WALK;
    }
    return touch;
}

bool kit_button_at(Kit *kit, Area area, const char *label)
{
    const Touch touch = touch_button(kit, area);
    canvas_text(kit->canvas, area_left(area, KIT_PADDING),
                style_words(TYPE_BODY, ink_of(touch), ALIGN_LEFT, area.size.x - 2 * KIT_PADDING),
                label);
    return touch.is_pressed;
}

bool kit_button(Kit *kit, const char *label)
{
    return kit_button_at(kit, kit_row(kit), label);
}

bool kit_lead_button(Kit *kit, const char *label, const char *detail)
{
    const Area row = kit_row_of_height(kit, KIT_LEAD_ROW);
    const Touch touch = touch_button(kit, row);
    const vec2s left = area_left(row, KIT_PADDING);
    const float room = row.size.x - KIT_LEAD_ROW;
    canvas_text(kit->canvas, vec2_moved(left, 0, -LEAD_LABEL_RISE),
                style_words(TYPE_LARGE, ink_of(touch), ALIGN_LEFT, room), label);
    canvas_text(kit->canvas, vec2_moved(left, 0, LEAD_DETAIL_DROP),
                style_words(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, room), detail);
    draw_arrow(kit->canvas, area_left(row, row.size.x - SPACE_MARGIN), 2 * ARROW_SIZE,
               ink_of(touch));
    return touch.is_pressed;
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

/* A dash for each choice, which shows how many there are and which this is. */
static void draw_pips(Canvas *canvas, vec2s middle, int index, int count, Colour lit)
{
    const float left = -(PIP_PITCH * (float)(count - 1) + PIP_WIDTH) / 2;
    for (int pip = 0; pip < count; pip++) {
        canvas_panel(canvas, vec2_moved(middle, left + PIP_PITCH * (float)pip, PIP_DROP),
                     vec2_of(PIP_WIDTH, STROKE_BOLD), pip == index ? lit : unlit());
    }
}

bool kit_choice(Kit *kit, const char *label, const char *value, int *index, int count)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Area rest = kit_label(kit, row, touch, label);
    const vec2s middle = area_left(rest, rest.size.x / 2);
    draw_arrow(kit->canvas, area_left(rest, ARROW_SIZE), -ARROW_SIZE, ink_of(touch));
    draw_arrow(kit->canvas, area_left(rest, rest.size.x - ARROW_SIZE), ARROW_SIZE, ink_of(touch));
    canvas_text(kit->canvas, middle,
                style_name(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE, rest.size.x - KIT_ROW), value);
    if (count <= PIPS_MAX) {
        draw_pips(kit->canvas, middle, *index, count, ink_of(touch));
    }

    int step = touch.nudge;
    if (touch.is_pressed) {
        const Area left_arrow = {vec2_moved(rest.corner, -KIT_PADDING, 0),
                                 vec2_of(KIT_ROW + KIT_PADDING, KIT_ROW)};
        step = kit->gesture.kind == GESTURE_CLICK && kit_points_at(kit, left_arrow) ? -1 : 1;
    }
    *index = stepped_round(*index, step, count);
    return step != 0;
}

bool kit_tabs(Kit *kit, const char *const *titles, int *index, int count)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const bool is_clicked = touch.is_pressed && kit->gesture.kind == GESTURE_CLICK;
    const int before = *index;
    *index = stepped_round(*index, touch.nudge + (touch.is_pressed && !is_clicked), count);

    for (int tab = 0; tab < count; tab++) {
        const Area area = area_part(row, tab, count);
        const Colour ink = tab == before ? ink_of(touch) : COLOUR_MUTED;
        canvas_text(kit->canvas, area_left(area, area.size.x / 2),
                    style_words(TYPE_BODY, ink, ALIGN_CENTRE, area.size.x), titles[tab]);
        if (tab == before) {
            const vec2s foot = vec2_moved(area.corner, KIT_PADDING, area.size.y - STROKE_BOLD);
            canvas_panel(kit->canvas, foot, vec2_of(area.size.x - 2 * KIT_PADDING, STROKE_BOLD),
                         ink);
        }
        if (is_clicked && kit_points_at(kit, area)) {
            *index = tab;
        }
    }
    return *index != before;
}

static void draw_switch(Canvas *canvas, vec2s right, bool is_on)
{
    const vec2s on = vec2_moved(right, -SWITCH_RADIUS, 0);
    const vec2s off = vec2_moved(on, -SWITCH_TRAVEL, 0);
    const Colour track = is_on ? COLOUR_OWN : unlit();
    canvas_disc(canvas, on, SWITCH_RADIUS, track);
    canvas_disc(canvas, off, SWITCH_RADIUS, track);
    canvas_panel(canvas, vec2_moved(off, 0, -SWITCH_RADIUS),
                 vec2_of(SWITCH_TRAVEL, 2 * SWITCH_RADIUS), track);
    canvas_disc(canvas, is_on ? on : off, KNOB_RADIUS, is_on ? unlit() : COLOUR_MUTED);
}

bool kit_toggle(Kit *kit, const char *label, bool *is_on)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const bool is_flipped = touch.is_pressed || touch.nudge != 0;
    *is_on = *is_on != is_flipped;

    const Area rest = kit_label(kit, row, touch, label);
    canvas_text(kit->canvas, area_left(rest, rest.size.x / 2),
                style_name(TYPE_BODY, *is_on ? COLOUR_INK : COLOUR_MUTED, ALIGN_CENTRE, 0),
                *is_on ? "On" : "Off");
    draw_switch(kit->canvas, area_left(rest, rest.size.x), *is_on);
    return is_flipped;
}

bool kit_tick_at(Kit *kit, Area area, const char *label, bool *is_on)
{
    const Touch touch = touch_button(kit, area);
    *is_on = *is_on != touch.is_pressed;

    const vec2s middle = area_left(area, KIT_PADDING + TICK_SIZE);
    canvas_panel(kit->canvas, vec2_moved(middle, -TICK_SIZE, -TICK_SIZE),
                 vec2_of(2 * TICK_SIZE, 2 * TICK_SIZE), *is_on ? COLOUR_OWN : unlit());
    if (*is_on) {
        const float arm = TICK_SIZE / 2;
        const vec2s tick[] = {vec2_moved(middle, -arm - 1, 0), vec2_moved(middle, -1, arm),
                              vec2_moved(middle, arm + 1, -arm)};
        canvas_path(kit->canvas, tick, 3, STROKE_BOLD, unlit());
    }

    const float inset = KIT_PADDING + 2 * TICK_SIZE + SPACE_GAP;
    canvas_text(kit->canvas, area_left(area, inset),
                style_words(TYPE_BODY, ink_of(touch), ALIGN_LEFT, area.size.x - inset), label);
    return touch.is_pressed;
}

bool kit_slider(Kit *kit, const char *label, float *value, Scale scale)
{
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Area rest = kit_label(kit, row, touch, label);
    const float length = rest.size.x - FIGURE_WIDTH;

    const GestureKind kind = kit->gesture.kind;
    const float along = kit_pointer_within(kit, rest).x;
    const bool is_seized = kind == GESTURE_CLICK && touch.is_pressed && along > -KIT_PADDING;
    const bool is_held =
        is_seized || (kind == GESTURE_DRAG && touch.is_focused && kit->holds_slider);
    kit->holds_slider = kit->holds_slider || is_seized;

    const bool is_moved = is_held || touch.nudge != 0;
    if (is_moved) {
        const float wanted = is_held ? glm_lerp(scale.min, scale.max, along / length)
                                     : *value + (float)touch.nudge * scale.step;
        *value = glm_clamp(roundf(wanted / scale.step) * scale.step, scale.min, scale.max);
    }

    const vec2s start = area_left(rest, 0);
    const vec2s knob = area_left(rest, length * ramp(*value, scale.min, scale.max));
    canvas_line(kit->canvas, start, area_left(rest, length), STROKE_BOLD, unlit());
    canvas_line(kit->canvas, start, knob, STROKE_BOLD, ink_of(touch));
    canvas_disc(kit->canvas, knob, KNOB_RADIUS, ink_of(touch));
    canvas_print(kit->canvas, area_left(rest, rest.size.x),
                 style_name(TYPE_BODY, COLOUR_INK, ALIGN_RIGHT, 0), "%ld%s",
                 lroundf(*value * scale.shown_per_unit), scale.unit);
    return is_moved;
}
