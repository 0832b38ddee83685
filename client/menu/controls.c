/* The table of every binding, a page at a time. */
#include "client/menu/grid.h"
#include "client/menu/screens.h"

#define TABLE_WIDTH 1000.0F
#define NAMES_WIDTH 200.0F
#define HEADING_HEIGHT 24.0F
#define LINE_OFFSET 8.0F /* of each of two lines, from the middle of their cell */
#define TRAVEL_WIDTH 130.0F
#define TRAVEL_MARK 5.0F
#define ABSENT_OPACITY 0.6F

enum {
    ROSTER_BYTES_MAX = 255,
};

typedef struct Page Page;
struct Page {
    const char *title;
    void (*show)(Menu *menu, const Surroundings *around, Grid *grid, const Page *page);
    int first; /* action or axis */
    int last;
};

static const char *const HEADINGS[FAMILY_COUNT] = {"KEYBOARD", "MOUSE", "GAMEPAD",
                                                   "STICK, THROTTLE, PEDALS"};

static Area column_of(Area row, Family family, Family first)
{
    const Area cells = {vec2_moved(row.corner, NAMES_WIDTH, 0),
                        vec2_moved(row.size, -NAMES_WIDTH, 0)};
    return area_part(cells, (int)(family - first), (int)(FAMILY_COUNT - first));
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

static void show_slots(Menu *menu, const Surroundings *around, Grid *grid, Slot first, int last)
{
    Kit *kit = &menu->kit;
    draw_headings(kit, first.family);
    for (Slot slot = first; slot.index <= last; slot.index++) {
        const Area row = kit_row(kit);
        canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                    style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, NAMES_WIDTH - KIT_PADDING),
                    slot_title(slot)->label);

        grid_row(grid);
        for (slot.family = first.family; slot.family < FAMILY_COUNT; slot.family++) {
            show_cell(menu, around, column_of(row, slot.family, first.family), slot);
        }
    }

    kit_space(kit);
    canvas_print(kit->canvas, vec2_moved(kit->next.corner, NAMES_WIDTH, 0),
                 style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                 "Choose a box to %s it. %s empties it.",
                 first.is_axis ? "bind and tune" : "change", kit->uses_gamepad ? "Y" : "Delete");
}

static void show_actions(Menu *menu, const Surroundings *around, Grid *grid, const Page *page)
{
    show_slots(menu, around, grid, (Slot){false, page->first, FAMILY_KEYBOARD}, page->last);
}

static void show_axes(Menu *menu, const Surroundings *around, Grid *grid, const Page *page)
{
    show_slots(menu, around, grid, (Slot){true, page->first, FAMILY_GAMEPAD}, page->last);
}

static void show_aiming(Menu *menu, const Surroundings *around, Grid *grid, const Page *page)
{
    (void)page;
    Kit *kit = &menu->kit;
    Bindings *bindings = &around->preferences->bindings;

    grid_row(grid);
    kit_slider(kit, "Mouse sensitivity", &bindings->mouse.sensitivity, SENSITIVITY_SCALE);
    grid_row(grid);
    kit_slider(kit, "Mouse acceleration", &bindings->mouse.curve, CURVE_SCALE);
    grid_row(grid);
    kit_toggle(kit, "Invert the mouse's up and down", &bindings->mouse.inverted);
    kit_paragraph(kit, COLOUR_MUTED, 2,
                  "With acceleration, quick strokes reach further and slow ones stay fine. "
                  "That suits a trackpad.");

    kit_space(kit);
    grid_row(grid);
    int aims = bindings_pad_aims(bindings);
    if (kit_choice(kit, "The gamepad's stick", aims ? "Points the way" : "Rolls and pitches", &aims,
                   2)) {
        bindings_toggle_pad_aim(bindings);
    }
}

static const Page PAGES[] = {
    {"Fight", show_actions, ACTION_FIRE, ACTION_THROTTLE_DOWN},
    {"Steer", show_actions, ACTION_NOSE_UP, ACTION_RUDDER_RIGHT},
    {"Look", show_actions, ACTION_CAMERA, ACTION_LOOK_BACK},
    {"Match", show_actions, ACTION_PICKER, ACTION_COUNT - 1},
    {"Axes", show_axes, 0, AXIS_COUNT - 1},
    {"Aiming", show_aiming, 0, 0},
};

enum {
    PAGE_COUNT = sizeof PAGES / sizeof PAGES[0],
};

static void show_tabs(Kit *kit, int *open_page)
{
    const Area row = kit_row(kit);
    for (int page = 0; page < PAGE_COUNT; page++) {
        if (kit_button_at(kit, area_part(row, page, PAGE_COUNT), PAGES[page].title)) {
            *open_page = page;
        }
    }

    const Area open = area_part(row, *open_page, PAGE_COUNT);
    canvas_panel(kit->canvas, vec2_moved(open.corner, 0, open.size.y),
                 vec2_of(open.size.x, STROKE_BOLD), COLOUR_INK);
    kit_space(kit);
}

static void begin_page(Kit *kit, const Devices *devices)
{
    char roster[ROSTER_BYTES_MAX + 1] = "";
    for (int i = 0; i < DEVICES_MAX; i++) {
        if (devices->list[i].joystick != NULL) {
            SDL_strlcat(roster, *roster == '\0' ? "Plugged in: " : ", ", sizeof roster);
            SDL_strlcat(roster, device_name(&devices->list[i]), sizeof roster);
        }
    }
    kit_page_of_width(
        kit, TABLE_WIDTH, "CONTROLS",
        *roster != '\0' ? roster : "Plug in a gamepad, stick, throttle or pedals at any time.");
}

bool controls_take_movement(Menu *menu, const SDL_Event *event)
{
    const Screen screen = menu_screen(menu);
    const bool shows_axes =
        screen == SCREEN_AXIS ||
        (screen == SCREEN_CONTROLS && PAGES[menu->rebinding.page].show == show_axes);
    if (event->type == SDL_JOYDEVICEADDED || event->type == SDL_JOYDEVICEREMOVED ||
        (event->type == SDL_JOYAXISMOTION && shows_axes)) {
        menu_stir(menu);
    }
    return screen == SCREEN_AXIS && menu->rebinding.slot.family == FAMILY_GAMEPAD &&
           event->type == SDL_CONTROLLERAXISMOTION;
}

void controls_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    int *page = &menu->rebinding.page;
    begin_page(kit, around->devices);

    Grid grid = grid_begin(kit);
    grid_own_row(&grid, *page);
    show_tabs(kit, page);
    PAGES[*page].show(menu, around, &grid, &PAGES[*page]);

    kit_skip_to_foot(kit, 1);
    grid_own_row(&grid, 0);
    const Area foot = kit_row(kit);
    if (kit_button_at(kit, area_part(foot, 0, 2), "Back")) {
        menu_back(menu);
    }
    if (kit_button_at(kit, area_part(foot, 1, 2), "Restore the defaults")) {
        menu_open(menu, SCREEN_DEFAULTS);
    }
    grid_end(&grid);
}
