#include "client/menu/screens.h"

void defaults_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "START AFRESH?", "You lose your own bindings and tuning.");

    if (kit_button(kit, "Keep my controls")) {
        menu_back(menu);
    }
    if (kit_button(kit, "Restore the defaults")) {
        around->preferences->bindings = bindings_default();
        menu_back(menu);
    }
}
