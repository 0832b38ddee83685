#include "client/menu/screens.h"

void home_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "FURBALL", "Jet dogfights, against bots and friends");

    if (kit_button(kit, "Single player")) {
        menu_open(menu, SCREEN_SINGLE_PLAYER);
    }
    if (kit_button(kit, "Multiplayer")) {
        menu_open(menu, SCREEN_MULTIPLAYER);
    }

    kit_space(kit);
    hangar_link(menu, around);
    if (kit_link(kit, "Callsign", around->preferences->callsign.text)) {
        callsign_open(menu, around->preferences);
    }
    if (kit_button(kit, "Settings")) {
        menu_open(menu, SCREEN_SETTINGS);
    }

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Quit")) {
        menu->order = ORDER_QUIT;
    }
}
