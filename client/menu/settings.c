#include "client/menu/screens.h"

#define PERCENT 100.0F
#define SHARE_STEP 0.05F

typedef struct Page {
    const char *title;
    void (*show)(Kit *kit, Preferences *preferences);
} Page;

static void show_picture(Kit *kit, Preferences *preferences)
{
    static const char *const QUALITIES[] = {"Low", "Medium", "High"};
    static const Scale FIELD_OF_VIEW = {FIELD_OF_VIEW_MIN_DEG, FIELD_OF_VIEW_MAX_DEG, 1, 1, "°"};

    int level = SDL_max((int)preferences->quality - QUALITY_LOW, 0);
    kit_toggle(kit, "Full screen", &preferences->full_screen);
    if (kit_choice(kit, "Quality", QUALITIES[level], &level, QUALITY_COUNT - QUALITY_LOW)) {
        preferences->quality = (Quality)(QUALITY_LOW + level);
    }
    kit_slider(kit, "Field of view", &preferences->field_of_view_deg, FIELD_OF_VIEW);
    kit_toggle(kit, "Vertical sync", &preferences->vertical_sync);
    kit_toggle(kit, "HiDPI", &preferences->high_dpi);
}

static void show_comfort(Kit *kit, Preferences *preferences)
{
    static const char *const UNITS[UNITS_COUNT] = {
        [UNITS_METRIC] = "Metric",
        [UNITS_AVIATION] = "Knots and feet",
    };
    static const Scale HUD_SIZE = {HUD_SCALE_MIN, HUD_SCALE_MAX, SHARE_STEP, PERCENT, "%"};

    int units = (int)preferences->units;
    kit_slider(kit, "HUD size", &preferences->hud_scale, HUD_SIZE);
    kit_choice(kit, "Units", UNITS[units], &units, UNITS_COUNT);
    preferences->units = (Units)units;
    kit_toggle(kit, "Colour-blind safe", &preferences->safe_colours);
    kit_toggle(kit, "Less shake", &preferences->less_shake);
    kit_toggle(kit, "Less flashing", &preferences->less_flashing);
}

static void show_sound(Kit *kit, Preferences *preferences)
{
    static const Scale VOLUME = {0, 1, SHARE_STEP, PERCENT, "%"};

    kit_slider(kit, "Volume", &preferences->volumes.master, VOLUME);
    kit_slider(kit, "Engines and wind", &preferences->volumes.engines, VOLUME);
    kit_slider(kit, "Guns and blasts", &preferences->volumes.effects, VOLUME);
    kit_slider(kit, "Warnings", &preferences->volumes.warnings, VOLUME);
}

static const Page PAGES[] = {
    {"Picture", show_picture},
    {"HUD", show_comfort},
    {"Sound", show_sound},
};

enum {
    PAGE_COUNT = sizeof PAGES / sizeof PAGES[0],
    TAB_COUNT = PAGE_COUNT + 1, /* the controls have a screen of their own */
};

static void show_tabs(Menu *menu)
{
    Kit *kit = &menu->kit;
    const Area row = kit_row(kit);
    for (int page = 0; page < PAGE_COUNT; page++) {
        if (kit_button_at(kit, area_part(row, page, TAB_COUNT), PAGES[page].title)) {
            menu->settings_page = page;
        }
    }
    if (kit_button_at(kit, area_part(row, PAGE_COUNT, TAB_COUNT), "Controls")) {
        menu_open(menu, SCREEN_CONTROLS);
    }

    const Area open = area_part(row, menu->settings_page, TAB_COUNT);
    canvas_panel(kit->canvas, vec2_moved(open.corner, 0, open.size.y),
                 vec2_of(open.size.x, STROKE_BOLD), COLOUR_INK);
}

void settings_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "SETTINGS", "Changes apply at once, and are kept.");
    show_tabs(menu);
    kit_space(kit);
    PAGES[menu->settings_page].show(kit, around->preferences);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
