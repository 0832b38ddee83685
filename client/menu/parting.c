#include "client/menu/screens.h"

void parting_ask(Menu *menu, const Surroundings *around, Order order)
{
    if (around->venue == VENUE_HOSTED) {
        menu->parting = order;
        menu_open(menu, SCREEN_PARTING);
    } else {
        menu->order = order;
    }
}

void parting_show(Menu *menu, const Surroundings *around)
{
    (void)around;
    Kit *kit = &menu->kit;
    kit_page(kit, "END THE MATCH?", "You are the host: leaving ends it for everyone.");

    if (kit_lead_button(kit, "Stay", "The match goes on")) {
        menu_back(menu);
    }
    if (kit_button(kit, "End it for everyone")) {
        menu->order = menu->parting;
    }
}
