#include "client/menu/field.h"
#include "client/menu/screens.h"
#include "proto/link/address.h"

static void join(Menu *menu)
{
    Address address;
    menu->is_refused = !address_parse(menu->address.text, &address);
    if (!menu->is_refused) {
        menu->order = ORDER_JOIN;
    }
}

static void offer_recent(Menu *menu, const Preferences *preferences)
{
    Kit *kit = &menu->kit;
    if (preferences->recent_count > 0) {
        kit_space(kit);
        kit_paragraph(kit, COLOUR_MUTED, 1, "Recent servers");
    }
    for (int i = 0; i < preferences->recent_count; i++) {
        if (kit_button(kit, preferences->recent[i].text)) {
            menu->address = preferences->recent[i];
            join(menu);
        }
    }
}

void multiplayer_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "MULTIPLAYER", "Host a match, or type the address of one.");

    if (kit_button(kit, "Host a match for friends")) {
        menu->order = ORDER_HOST;
    }

    kit_space(kit);
    const bool entered = field_edit(kit, menu->address.text, sizeof menu->address.text,
                                    "Address, such as 192.168.1.20");
    if (kit_button(kit, "Join") || entered) {
        join(menu);
    }
    if (menu->is_refused) {
        kit_paragraph(kit, COLOUR_CAUTION, 2,
                      "An address is a host name or four numbers, and may end in a port: "
                      "192.168.1.20:27460");
    }
    offer_recent(menu, around->preferences);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
