#include "client/menu/planning.h"
#include "client/menu/screens.h"

void pause_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const bool is_solo = around->venue == VENUE_SOLO;
    const MatchStatus *match = &around->scene->match;
    kit_page(kit, is_solo ? "PAUSED" : "MENU",
             is_solo ? MODE_WORDS[match->mode].title : "The match goes on meanwhile.");

    if (kit_lead_button(kit, "Resume", MODE_WORDS[match->mode].goal)) {
        menu_back(menu);
    }
    if (is_solo && kit_button(kit, "Restart")) {
        menu->order = ORDER_RESTART;
    }
    if (around->venue == VENUE_HOSTED && match->phase != PHASE_LOBBY &&
        kit_button(kit, "Take everyone to the lobby")) {
        menu->order = ORDER_RETURN_TO_LOBBY;
    }

    kit_space(kit);
    if (!scene_is_spectated(around->scene)) {
        hangar_link(menu, around);
    }
    settings_links(menu);

    kit_skip_to_foot(kit, 2);
    if (kit_button(kit, "Back to menu")) {
        parting_ask(menu, around, ORDER_LEAVE);
    }
    if (kit_button(kit, "Quit Furball")) {
        parting_ask(menu, around, ORDER_QUIT);
    }
}
