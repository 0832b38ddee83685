#include "client/menu/slot_table.h"

#include "client/menu/screens.h"

#define NAMES_WIDTH 180.0F
#define HEADING_HEIGHT 24.0F
#define LINE_OFFSET 8.0F /* of each of two lines, from the middle of their cell */
#define TRAVEL_WIDTH 130.0F
#define TRAVEL_MARK 5.0F
#define ABSENT_OPACITY 0.6F

static const char *const HEADINGS[FAMILY_COUNT] = {"KEYBOARD", "MOUSE", "GAMEPAD",
                                                   "STICK, THROTTLE, PEDALS"};

/* Beside three others, the joysticks' column is twice as wide: it names the device too. */
static Area column_of(Area row, Family family, Family first)
{
    const Area cells = {vec2_moved(row.corner, NAMES_WIDTH, 0),
                        vec2_moved(row.size, -NAMES_WIDTH, 0)};
    const int shares = first == FAMILY_KEYBOARD ? FAMILY_COUNT + 1 : (int)(FAMILY_COUNT - first);

    Area column = area_part(cells, (int)(family - first), shares);
    if (family == FAMILY_JOYSTICK) {
        column.size.x = row.corner.x + row.size.x - column.corner.x;
    }
    return column;
}

static void draw_headings(Kit *kit, Family first)
{
    const Area row = {kit->next.corner, vec2_of(kit->next.size.x, HEADING_HEIGHT)};
    for (Family family = first; family < FAMILY_COUNT; family++) {
        canvas_text(kit->canvas, area_left(column_of(row, family, first), KIT_PADDING),
                    style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT), HEADINGS[family]);
    }
    kit->next.corner.y += HEADING_HEIGHT;
}

/* Dimmed while its device is away. A joystick's is told by name, as there may be several. */
static void draw_source(Canvas *canvas, Area area, Touch touch, const Devices *devices,
                        Source source)
{
    const float width = area.size.x - 2 * KIT_PADDING;
    const float opacity = devices_have(devices, source) ? 1 : ABSENT_OPACITY;
    const Colour ink = touch.is_focused ? COLOUR_OWN : colour_faded(COLOUR_INK, opacity);
    const vec2s at = area_left(area, KIT_PADDING);

    if (source_family(source) != FAMILY_JOYSTICK) {
        canvas_text(canvas, at, style_name(TYPE_BODY, ink, ALIGN_LEFT, width),
                    source.kind == SOURCE_NONE ? "–" : source_label(source).text);
        return;
    }
    canvas_text(canvas, vec2_moved(at, 0, -LINE_OFFSET),
                style_name(TYPE_SMALL, ink, ALIGN_LEFT, width), source_label(source).text);
    canvas_text(canvas, vec2_moved(at, 0, LINE_OFFSET),
                style_name(TYPE_TINY, colour_faded(COLOUR_MUTED, opacity), ALIGN_LEFT, width),
                devices_name_of(devices, source.device));
}

/* Moves with the axis, so that a player sees which is which. */
static void draw_travel(Canvas *canvas, Area cell, const Surroundings *around, Slot slot)
{
    const AxisBinding *binding = &around->preferences->bindings.axes[slot.index][slot.family];
    float reading = 0;
    if (!devices_read_axis(around->devices, binding->source, &reading)) {
        return;
    }

    const Axis axis = (Axis)slot.index;
    const float asked =
        tuning_apply(binding->tuning, axis, axis_travel(axis, binding->source, reading));
    const vec2s end = area_left(cell, cell.size.x - KIT_PADDING);
    canvas_line(canvas, vec2_moved(end, -TRAVEL_WIDTH, 0), end, STROKE_FINE, COLOUR_MUTED);
    canvas_disc(canvas, vec2_moved(end, (asked - 1) * TRAVEL_WIDTH / 2, 0), TRAVEL_MARK,
                COLOUR_OWN);
}

static void show_cell(Menu *menu, const Surroundings *around, Area cell, Slot slot)
{
    Kit *kit = &menu->kit;
    Bindings *bindings = &around->preferences->bindings;
    const Touch touch = kit_touch(kit, cell);
    if (touch.is_focused && kit->gesture.kind == GESTURE_ERASE) {
        slot_clear(bindings, slot);
    }
    if (touch.nudge != 0) {
        kit->gesture.kind = GESTURE_WALK;
    }

    Area words = cell;
    if (slot.is_axis) {
        words.size.x -= TRAVEL_WIDTH + KIT_PADDING;
        draw_travel(kit->canvas, cell, around, slot);
    }
    draw_source(kit->canvas, words, touch, around->devices, slot_source(bindings, slot));

    if (touch.is_pressed && slot.is_axis) {
        axis_open(menu, around, slot);
    } else if (touch.is_pressed) {
        binding_open(menu, around, slot);
    }
}

void slot_table_show(Menu *menu, const Surroundings *around, Grid *grid, const SlotTable *table)
{
    Kit *kit = &menu->kit;
    const Slot first = table->first;
    draw_headings(kit, first.family);
    for (Slot slot = first; slot.index <= table->last; slot.index++) {
        const Area row = kit_row(kit);
        canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                    style_words(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, NAMES_WIDTH - KIT_PADDING),
                    slot_title(slot)->label);

        grid_row(grid);
        for (slot.family = first.family; slot.family < FAMILY_COUNT; slot.family++) {
            show_cell(menu, around, column_of(row, slot.family, first.family), slot);
        }
    }

    kit_space(kit);
    canvas_print(kit->canvas, vec2_moved(kit->next.corner, NAMES_WIDTH, 0),
                 style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                 "Choose a box to change it; %s empties it.  %s",
                 kit->uses_gamepad ? "Y" : "Delete", table->note);
}
