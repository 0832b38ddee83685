/* The kit's focus and its pages. */
#include "client/menu/kit.h"

#define TITLE_Y 58.0F
#define SUBTITLE_Y 97.0F
#define ROWS_TOP 126.0F
#define ROWS_FOOT 44.0F /* from the bottom, above the hints */
#define HEADING_HEIGHT 30.0F
#define MARK_WIDTH 4.0F

#define PAGE_OPACITY 0.88F
#define RULE_OPACITY 0.18F
#define RESTING_OPACITY 0.07F
#define FOCUSED_OPACITY 0.2F

#define GAMEPAD_HINT "D-pad moves  ·  A chooses"
#define DESK_HINT "Click, or use the arrows and Enter"

void kit_begin(Kit *kit, Canvas *canvas)
{
    kit->canvas = canvas;
    kit->widget_count = 0;
    kit->has_field = false;
    kit->masks_field = false;
    kit->hint = NULL;
    kit->explanation = NULL;
    if (kit->gesture.kind != GESTURE_NONE) {
        kit->uses_gamepad = kit->gesture.by_gamepad;
        kit->holds_slider = kit->holds_slider && kit->gesture.kind == GESTURE_DRAG;
    }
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

static const char *usual_hint(const Kit *kit)
{
    if (kit->uses_gamepad) {
        return kit->can_go_back ? GAMEPAD_HINT "  ·  B goes back" : GAMEPAD_HINT;
    }
    return kit->can_go_back ? DESK_HINT "  ·  Esc goes back" : DESK_HINT;
}

void kit_sheet(Kit *kit, float width)
{
    const float height = canvas_size(kit->canvas).y;
    Colour panel = COLOUR_PANEL;
    panel.a = PAGE_OPACITY;
    canvas_panel(kit->canvas, vec2_of(0, 0), vec2_of(width, height), panel);
    canvas_panel(kit->canvas, vec2_of(width - STROKE_FINE, 0), vec2_of(STROKE_FINE, height),
                 colour_faded(COLOUR_OWN, RULE_OPACITY));
    canvas_text(kit->canvas, vec2_of(PAGE_MARGIN, height - ROWS_FOOT / 2),
                style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                kit->hint != NULL ? kit->hint : usual_hint(kit));
    kit->next = (Area){vec2_of(PAGE_MARGIN, ROWS_TOP), vec2_of(width - 2 * PAGE_MARGIN, KIT_ROW)};
}

void kit_page_of_width(Kit *kit, float width, const char *title, const char *subtitle)
{
    kit_sheet(kit, width);
    canvas_text(kit->canvas, vec2_of(PAGE_MARGIN, TITLE_Y),
                style_words(TYPE_TITLE, COLOUR_INK, ALIGN_LEFT, kit->next.size.x), title);
    canvas_text(kit->canvas, vec2_of(PAGE_MARGIN, SUBTITLE_Y),
                style_name(TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT, kit->next.size.x), subtitle);
}

void kit_page(Kit *kit, const char *title, const char *subtitle)
{
    kit_page_of_width(kit, PAGE_WIDTH, title, subtitle);
}

Area kit_row_of_height(Kit *kit, float height)
{
    const Area row = {kit->next.corner, vec2_of(kit->next.size.x, height)};
    kit->next.corner.y += height + KIT_GAP;
    return row;
}

Area kit_row(Kit *kit)
{
    return kit_row_of_height(kit, KIT_ROW);
}

void kit_space(Kit *kit)
{
    kit->next.corner.y += KIT_PADDING;
}

void kit_heading(Kit *kit, const char *heading)
{
    const Area row = kit_row_of_height(kit, HEADING_HEIGHT);
    const vec2s at = vec2_moved(area_left(row, 0), 0, KIT_GAP);
    const float used =
        canvas_text(kit->canvas, at, style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT), heading) +
        KIT_PADDING;
    canvas_panel(kit->canvas, vec2_moved(at, used, 0), vec2_of(row.size.x - used, 1),
                 colour_faded(COLOUR_INK, RULE_OPACITY));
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

vec2s kit_pointer_within(const Kit *kit, Area area)
{
    const vec2s at = glms_vec2_mul(kit->gesture.pointer, canvas_size(kit->canvas));
    return glms_vec2_sub(at, area.corner);
}

bool kit_points_at(const Kit *kit, Area area)
{
    const vec2s at = kit_pointer_within(kit, area);
    return at.x >= 0 && at.y >= 0 && at.x < area.size.x && at.y < area.size.y;
}

Touch kit_touch(Kit *kit, Area area)
{
    const GestureKind kind = kit->gesture.kind;
    const int widget = kit->widget_count++;
    const bool is_under_pointer =
        (kind == GESTURE_POINT || kind == GESTURE_CLICK) && kit_points_at(kit, area);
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
