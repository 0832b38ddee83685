#include "client/menu/server_table.h"

#include "client/menu/server_row.h"

#define BAR_LANE 16.0F
#define BAR_WIDTH 6.0F
#define THUMB_HEIGHT_MIN 24.0F
#define CURSOR_OPACITY 0.2F
#define RESTING_CURSOR_OPACITY 0.12F
#define BAND_OPACITY 0.045F

enum {
    OWN_WIDGET = 0,
    WHEEL_ROWS = 3,
};

static int rows_in(Area area)
{
    return (int)(area.size.y / SERVER_ROW_HEIGHT);
}

static int last_top(Area area, const Findings *findings)
{
    return SDL_max(findings->row_count - rows_in(area), 0);
}

const Listing *server_table_chosen(const ServerTable *table, const Findings *findings)
{
    return table->cursor < findings->row_count ? findings->rows[table->cursor] : NULL;
}

static void move_cursor(ServerTable *table, Area area, const Findings *findings, int row)
{
    table->cursor = SDL_clamp(row, 0, SDL_max(findings->row_count - 1, 0));
    table->top = SDL_clamp(table->top, table->cursor - rows_in(area) + 1, table->cursor);
    table->followed = server_table_chosen(table, findings);
}

/* The cursor keeps its place on the screen. */
static void scroll_to(ServerTable *table, Area area, const Findings *findings, int top)
{
    const int place = table->cursor - table->top;
    table->top = SDL_clamp(top, 0, last_top(area, findings));
    move_cursor(table, area, findings, table->top + place);
}

static TableWish take_pointer(ServerTable *table, Kit *kit, Area area, const Findings *findings)
{
    const GestureKind kind = kit->gesture.kind;
    const vec2s at = kit_pointer_within(kit, area);
    const bool is_within = kit_points_at(kit, area);
    const bool is_on_bar = is_within && at.x >= area.size.x - BAR_LANE;
    kit->holds_slider = kit->holds_slider || (kind == GESTURE_CLICK && is_on_bar);
    if (kit->holds_slider) {
        const float share = ramp(at.y, THUMB_HEIGHT_MIN / 2, area.size.y - THUMB_HEIGHT_MIN / 2);
        scroll_to(table, area, findings, (int)lroundf(share * (float)last_top(area, findings)));
        return TABLE_NO_WISH;
    }

    const int place = (int)(at.y / SERVER_ROW_HEIGHT);
    if (!is_within || is_on_bar || place >= rows_in(area) ||
        table->top + place >= findings->row_count) {
        return TABLE_NO_WISH;
    }
    kit->focus = OWN_WIDGET;
    move_cursor(table, area, findings, table->top + place);
    if (kind != GESTURE_CLICK) {
        return TABLE_NO_WISH;
    }
    return at.x < SERVER_STAR_LANE ? TABLE_FAVOUR : TABLE_JOIN;
}

/* Returns whether the gesture was the table's. Past either end, a step leads to other widgets. */
static bool take_steps(ServerTable *table, const Kit *kit, Area area, const Findings *findings)
{
    const Gesture *gesture = &kit->gesture;
    const bool is_focused = kit->focus == OWN_WIDGET;
    const int next = table->cursor + gesture->step;
    if (gesture->by_wheel) {
        scroll_to(table, area, findings, table->top + gesture->step * WHEEL_ROWS);
    } else if (gesture->kind == GESTURE_LEAF) {
        const int row = table->cursor + gesture->step * rows_in(area);
        scroll_to(table, area, findings, table->top + gesture->step * rows_in(area));
        move_cursor(table, area, findings, row);
    } else if (is_focused && gesture->kind == GESTURE_LEAP) {
        move_cursor(table, area, findings, gesture->step * findings->row_count);
    } else if (is_focused && gesture->kind == GESTURE_WALK && next >= 0 &&
               next < findings->row_count) {
        move_cursor(table, area, findings, next);
    } else {
        return false;
    }
    return true;
}

TableWish server_table_work(ServerTable *table, Kit *kit, Area area, const Findings *findings)
{
    Gesture *gesture = &kit->gesture;
    if (gesture->kind == GESTURE_POINT || gesture->kind == GESTURE_CLICK ||
        gesture->kind == GESTURE_DRAG) {
        return take_pointer(table, kit, area, findings);
    }

    const bool is_focused = kit->focus == OWN_WIDGET;
    if (take_steps(table, kit, area, findings)) {
        gesture->kind = GESTURE_NONE;
        kit->focus = OWN_WIDGET;
    } else if (is_focused && gesture->kind == GESTURE_NUDGE) {
        gesture->kind = GESTURE_WALK; /* the way out of a long list */
    }
    const bool joins = is_focused && gesture->kind == GESTURE_ACCEPT && findings->row_count > 0;
    return joins ? TABLE_JOIN : TABLE_NO_WISH;
}

static void follow(ServerTable *table, Area area, const Findings *findings)
{
    const bool has_moved = table->followed != server_table_chosen(table, findings);
    for (int row = 0; has_moved && table->followed != NULL && row < findings->row_count; row++) {
        if (findings->rows[row] == table->followed) {
            table->top += table->top > 0 ? row - table->cursor : 0;
            table->cursor = row;
            break;
        }
    }

    table->cursor = SDL_min(table->cursor, SDL_max(findings->row_count - 1, 0));
    table->top = SDL_clamp(table->top, table->cursor - rows_in(area) + 1, table->cursor);
    table->top = SDL_clamp(table->top, 0, last_top(area, findings));
}

static void draw_bar(Canvas *canvas, Area area, const ServerTable *table, const Findings *findings)
{
    const float length = (float)rows_in(area) * SERVER_ROW_HEIGHT;
    const float thumb =
        greater(length * (float)rows_in(area) / (float)findings->row_count, THUMB_HEIGHT_MIN);
    const float drop = (length - thumb) * (float)table->top / (float)last_top(area, findings);
    const vec2s corner = vec2_moved(area.corner, area.size.x - BAR_WIDTH, 0);
    canvas_panel(canvas, corner, vec2_of(BAR_WIDTH, length), track_colour());
    canvas_panel(canvas, vec2_moved(corner, 0, drop), vec2_of(BAR_WIDTH, thumb), COLOUR_MUTED);
}

static Colour band_of(bool has_cursor, bool is_focused, int row)
{
    if (has_cursor) {
        return is_focused ? colour_faded(COLOUR_OWN, CURSOR_OPACITY)
                          : colour_faded(COLOUR_INK, RESTING_CURSOR_OPACITY);
    }
    return colour_faded(COLOUR_INK, row % 2 == 0 ? BAND_OPACITY : 0);
}

void server_table_show(ServerTable *table, Kit *kit, Area area, Scout *scout)
{
    const Findings *findings = scout_findings(scout);
    const bool is_focused = kit->focus == OWN_WIDGET;
    kit->widget_count++;
    follow(table, area, findings);

    const int end = SDL_min(table->top + rows_in(area), findings->row_count);
    for (int row = table->top; row < end; row++) {
        const float drop = (float)(row - table->top) * SERVER_ROW_HEIGHT;
        const Area band = {vec2_moved(area.corner, 0, drop),
                           vec2_of(area.size.x - BAR_LANE, SERVER_ROW_HEIGHT - 1)};
        const bool has_cursor = row == table->cursor;
        canvas_panel(kit->canvas, band.corner, band.size, band_of(has_cursor, is_focused, row));
        server_row_draw(kit->canvas, band, findings->rows[row], has_cursor && is_focused);
        scout_attend(scout, findings->rows[row]);
    }
    if (last_top(area, findings) > 0) {
        draw_bar(kit->canvas, area, table, findings);
    }
}
