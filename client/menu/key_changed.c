/* A server that the player has met before shows another key. */
#include "client/menu/screens.h"

enum {
    LINES_MAX = 5,
};

void key_changed_open(Menu *menu, const PublicKey *key)
{
    menu_open(menu, SCREEN_KEY_CHANGED);
    menu->server_key = *key;
}

void key_changed_show(Menu *menu, const Surroundings *around)
{
    (void)around;
    Kit *kit = &menu->kit;
    kit_page(kit, "THE KEY HAS CHANGED", bookmark_title(&menu->server));
    kit_paragraph(kit, COLOUR_CAUTION, LINES_MAX,
                  "This server does not have the key that it had when you last joined it. Its "
                  "host may have set it up afresh, or somebody may be posing as it.");
    kit_paragraph(kit, COLOUR_MUTED, LINES_MAX,
                  "Your name, key and password were not sent. Ask the host whether this is the "
                  "server's new key:");
    kit_key(kit, &menu->server_key);

    kit_space(kit);
    if (kit_lead_button(kit, "Go back", "Keeps the old key, and joins nothing")) {
        menu_back(menu);
    }
    if (kit_button(kit, "Trust the new key, and join")) {
        menu->order = ORDER_TRUST;
    }
}
