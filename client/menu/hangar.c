#include "client/menu/screens.h"
#include "client/render/paints.h"
#include "client/ui/picker.h"

static const char *const TRAIT_WORDS[TRAIT_COUNT] = {
    [TRAIT_POWER] = "Engine power", [TRAIT_TURN] = "Tight turns",     [TRAIT_ROLL] = "Roll rate",
    [TRAIT_HULL] = "Hull strength", [TRAIT_SIGHT] = "Range of sight",
};

int surroundings_aircraft(const Surroundings *around)
{
    if (around->scene != NULL) {
        return around->scene->choice.aircraft;
    }
    const int index = catalog_find_aircraft(around->catalog, around->preferences->aircraft.text);
    return index >= 0 ? index : catalog_default_aircraft(around->catalog);
}

void hangar_link(Menu *menu, const Surroundings *around)
{
    const Aircraft *aircraft = &around->catalog->aircraft[surroundings_aircraft(around)];
    if (kit_link(&menu->kit, "Aircraft", aircraft->name.text)) {
        menu_open(menu, SCREEN_HANGAR);
    }
}

static void draw_traits(Kit *kit, const Catalog *catalog, int aircraft)
{
    for (Trait trait = 0; trait < TRAIT_COUNT; trait++) {
        const Area row = kit_row_of_height(kit, SPACE_ROW);
        const Area bar = kit_label(kit, row, (Touch){0}, TRAIT_WORDS[trait]);
        canvas_line(kit->canvas, area_left(bar, 0), area_left(bar, bar.size.x), STROKE_FINE,
                    COLOUR_MUTED);
        draw_meter(kit->canvas, area_left(bar, 0),
                   bar.size.x * picker_bar(catalog, aircraft, trait), 1, COLOUR_OWN);
    }
}

void hangar_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Preferences *preferences = around->preferences;
    const Catalog *catalog = around->catalog;
    int index = surroundings_aircraft(around);
    const Aircraft *shown = &catalog->aircraft[index];
    kit_page(kit, "AIRCRAFT",
             around->scene == NULL ? "Each is best at something."
                                   : "You fly your choice from your next take-off.");

    bool changed = kit_choice(kit, "Aircraft", shown->name.text, &index, catalog->aircraft_count);
    changed |= kit_choice(kit, "Paint", PAINT_SCHEMES[preferences->paint].name, &preferences->paint,
                          PAINTS);
    if (changed) {
        preferences->aircraft = catalog->aircraft[index].id;
    }
    if (changed && around->scene != NULL) {
        menu->choice = around->scene->choice;
        menu->choice.aircraft = (uint8_t)index;
        menu->choice.paint = (uint8_t)preferences->paint;
        menu->order = ORDER_CHOOSE;
    }

    kit_heading(kit, "HOW IT COMPARES");
    kit_fact(kit, "Best at", shown->best_at.text);
    draw_traits(kit, catalog, index);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Done")) {
        menu_back(menu);
    }
}
