/* The way on from a finished match. The HUD shows the scores above it. */
#include "client/menu/screens.h"

#define BAR_WIDTH 620.0F
#define BAR_RISE 70.0F

void results_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const vec2s size = canvas_size(kit->canvas);
    const Area bar = {vec2_of((size.x - BAR_WIDTH) / 2, size.y - BAR_RISE),
                      vec2_of(BAR_WIDTH, KIT_ROW)};
    canvas_panel(kit->canvas, vec2_moved(bar.corner, -SPACE_GAP, -SPACE_GAP),
                 vec2_moved(bar.size, 2 * SPACE_GAP, 2 * SPACE_GAP), COLOUR_PANEL);

    /* For a guest the next match comes by itself, so to play again is to stay. */
    const bool has_debrief = debrief_is_offered(around);
    const int buttons = (around->venue == VENUE_SOLO ? 2 : 3) + has_debrief;
    const bool again = kit_button_at(kit, area_part(bar, 0, buttons), "Play again");
    if (again && around->venue == VENUE_SOLO) {
        menu->order = ORDER_RESTART;
    } else if (again && around->venue == VENUE_HOSTED && around->has_lobby) {
        menu->order = ORDER_RETURN_TO_LOBBY;
    } else if (again) {
        menu_back(menu);
    }
    if (has_debrief && kit_button_at(kit, area_part(bar, 1, buttons), "Debrief")) {
        debrief_open(menu, around);
    }
    if (around->venue != VENUE_SOLO &&
        kit_button_at(kit, area_part(bar, buttons - 2, buttons), "Chat")) {
        chat_open(menu, false);
    }
    if (kit_button_at(kit, area_part(bar, buttons - 1, buttons), "Back to menu")) {
        parting_ask(menu, around, ORDER_LEAVE);
    }
}
