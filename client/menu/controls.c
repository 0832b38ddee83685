/* Every binding, a page at a time. */
#include "client/menu/screens.h"
#include "client/menu/slot_table.h"

#define TABLE_WIDTH 1080.0F

enum {
    ROSTER_BYTES_MAX = 255,
};

typedef enum Page {
    PAGE_FIGHT,
    PAGE_STEER,
    PAGE_LOOK,
    PAGE_MATCH,
    PAGE_ONLINE,
    PAGE_AXES,
    PAGE_AIMING, /* the one that is no table */
    PAGE_COUNT,
} Page;

static const char *const PAGE_TITLES[PAGE_COUNT] = {"Fight",  "Steer", "Look",  "Match",
                                                    "Online", "Axes",  "Aiming"};

static const SlotTable TABLES[PAGE_AIMING] = {
    [PAGE_FIGHT] = {{.index = ACTION_FIRE}, ACTION_RETRY, "A throttle lever is under Axes."},
    [PAGE_STEER] = {{.index = ACTION_NOSE_UP},
                    ACTION_RUDDER_RIGHT,
                    "Sticks and pedals are under Axes, and the mouse under Aiming."},
    [PAGE_LOOK] = {{.index = ACTION_CAMERA},
                   ACTION_LOOK_BACK,
                   "Free look turns your head with the mouse, while held."},
    [PAGE_MATCH] = {{.index = ACTION_PICKER}, ACTION_PAUSE, "Esc and Start always pause."},
    [PAGE_ONLINE] = {{.index = ACTION_CHAT},
                     ACTION_TAKE_SEAT,
                     "On a gamepad, hold Scores and press the D-pad."},
    [PAGE_AXES] = {{.is_axis = true, .family = FAMILY_GAMEPAD},
                   AXIS_COUNT - 1,
                   "Each has its own dead zone, curve and sensitivity."},
};

static void show_aiming(Kit *kit, Grid *grid, Bindings *bindings)
{
    kit_heading(kit, "MOUSE OR TRACKPAD");
    grid_row(grid);
    kit_slider(kit, "Sensitivity", &bindings->mouse.sensitivity, SENSITIVITY_SCALE);
    kit_explain(kit, "How far the aim goes for a move of your hand.");
    grid_row(grid);
    kit_slider(kit, "Acceleration", &bindings->mouse.curve, CURVE_SCALE);
    kit_explain(kit,
                "Quick strokes reach further, and slow ones stay fine. A trackpad likes more.");
    grid_row(grid);
    kit_toggle(kit, "Invert up and down", &bindings->mouse.inverted);

    kit_heading(kit, "GAMEPAD");
    grid_row(grid);
    int aims = bindings_pad_aims(bindings);
    if (kit_choice(kit, "The stick", aims ? "Points the way" : "Rolls and pitches", &aims, 2)) {
        bindings_toggle_pad_aim(bindings);
    }
    kit_explain(kit, aims ? "You move the ring, and the jet follows it, as with a mouse."
                          : "You roll the jet yourself, and pull back to turn.");
    kit_show_explanation(kit);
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
        screen == SCREEN_AXIS || (screen == SCREEN_CONTROLS && menu->rebinding.page == PAGE_AXES);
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
    const int page = menu->rebinding.page;
    begin_page(kit, around->devices);

    Grid grid = grid_begin(kit);
    grid_row(&grid);
    kit_tabs(kit, PAGE_TITLES, &menu->rebinding.page, PAGE_COUNT);
    kit_space(kit);
    if (page == PAGE_AIMING) {
        show_aiming(kit, &grid, &around->preferences->bindings);
    } else {
        slot_table_show(menu, around, &grid, &TABLES[page]);
    }

    kit_skip_to_foot(kit, 1);
    grid_row(&grid);
    const Area foot = kit_row(kit);
    if (kit_button_at(kit, area_part(foot, 0, 2), "Back")) {
        menu_back(menu);
    }
    if (kit_button_at(kit, area_part(foot, 1, 2), "Restore the defaults")) {
        menu_open(menu, SCREEN_DEFAULTS);
    }
    grid_end(&grid);
}
