#include "client/menu/screens.h"

void joining_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    if (around->venue == VENUE_JOINED) {
        kit_page(kit, "JOINING", around->address);
    } else {
        kit_page(kit, "STARTING", "Setting up the match");
    }

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Cancel")) {
        menu->order = ORDER_LEAVE;
    }
}
