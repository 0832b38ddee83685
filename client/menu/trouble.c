#include "client/menu/screens.h"

enum {
    LINES_MAX = 18,
};

void trouble_show(Menu *menu, const Surroundings *around)
{
    (void)around;
    Kit *kit = &menu->kit;
    kit_page(kit, menu->trouble_title, "");
    kit_paragraph(kit, COLOUR_CAUTION, LINES_MAX, menu->trouble.text);
    kit_space(kit);
    if (kit_button(kit, "Continue")) {
        menu_back(menu);
    }
}
