/* The way on from a finished match. The HUD shows the scores above it. */
#include "client/menu/screens.h"

#define BUTTON_WIDTH 150.0F
#define BAR_RISE 70.0F

void results_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const vec2s size = canvas_size(kit->canvas);
    const bool has_debrief = debrief_is_offered(around);
    const bool has_chat = around->venue != VENUE_SOLO;
    const bool has_take = take_is_offered(around);
    const int buttons = 2 + has_debrief + has_chat + 2 * has_take;
    const float width = BUTTON_WIDTH * (float)buttons;
    const Area bar = {vec2_of((size.x - width) / 2, size.y - BAR_RISE), vec2_of(width, KIT_ROW)};
    canvas_panel(kit->canvas, vec2_moved(bar.corner, -SPACE_GAP, -SPACE_GAP),
                 vec2_moved(bar.size, 2 * SPACE_GAP, 2 * SPACE_GAP), COLOUR_PANEL);

    /* For a guest the next match comes by itself, so to play again is to stay. */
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
    if (has_chat && kit_button_at(kit, area_part(bar, 1 + has_debrief, buttons), "Chat")) {
        chat_open(menu, false);
    }
    if (has_take) {
        take_offer(menu, around, area_part(bar, buttons - 3, buttons),
                   area_part(bar, buttons - 2, buttons));
    }
    if (kit_button_at(kit, area_part(bar, buttons - 1, buttons), "Back to menu")) {
        parting_ask(menu, around, ORDER_LEAVE);
    }
}
