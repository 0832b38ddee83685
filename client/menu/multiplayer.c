#include "client/menu/field.h"
#include "client/menu/screens.h"
#include "proto/link/address.h"

#define ADDRESS_ADVICE "An address looks like example.org or 192.168.1.20:27460"

static bool is_address(const ServerText *typed)
{
    Address address;
    return address_parse(typed->text, &address);
}

static void join(Menu *menu)
{
    menu->is_refused = !is_address(&menu->address);
    if (!menu->is_refused) {
        menu->order = ORDER_JOIN;
    }
}

static void offer_recent(Menu *menu, const Preferences *preferences)
{
    Kit *kit = &menu->kit;
    if (preferences->recent_count > 0) {
        kit_heading(kit, "RECENT SERVERS");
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
    kit_page(kit, "MULTIPLAYER", "Fly with friends. Bots fill the empty seats.");

    if (kit_lead_button(kit, "Host a match", "Opens a lobby, with an address to share")) {
        menu->order = ORDER_HOST;
    }
    host_password_link(menu);

    kit_heading(kit, "JOIN A MATCH");
    menu->is_refused = menu->is_refused && !is_address(&menu->address);
    const bool entered =
        field_edit(kit, menu->address.text, sizeof menu->address.text,
                   "Type or paste the host's address", menu->is_refused ? ADDRESS_ADVICE : NULL);
    if (kit_button(kit, "Join") || entered) {
        join(menu);
    }
    offer_recent(menu, around->preferences);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
