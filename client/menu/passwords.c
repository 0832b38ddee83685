/* The password that a server asks of the player, and the one that the player asks of guests. */
#include "client/menu/screens.h"

/* Returns whether it was entered. */
static bool edit_password(Menu *menu, const char *example, const char *complaint)
{
    Kit *kit = &menu->kit;
    kit->masks_field = !menu->shows_password;
    return field_edit(kit, menu->password.text, sizeof menu->password.text, example, complaint);
}

static void show_foot(Menu *menu)
{
    Kit *kit = &menu->kit;
    kit_toggle(kit, "Show it", &menu->shows_password);
    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}

void password_open(Menu *menu, bool was_wrong)
{
    menu_open_to_type(menu, SCREEN_PASSWORD);
    menu->password = (Password){0};
    menu->shows_password = false;
    menu->is_refused = was_wrong;
}

void password_show(Menu *menu, const Surroundings *around)
{
    (void)around;
    Kit *kit = &menu->kit;
    kit_page(kit, "PASSWORD", bookmark_title(&menu->server));

    const bool entered = edit_password(menu, "This server asks for one",
                                       menu->is_refused ? "That password was wrong." : NULL);
    const bool confirmed =
        kit_lead_button(kit, "Join", "The password is sent encrypted") || entered;
    if (confirmed && text_is_plain(menu->password.text, PASSWORD_BYTES_MAX)) {
        menu->order = ORDER_GIVE_PASSWORD;
    }
    show_foot(menu);
}

void host_password_link(Menu *menu)
{
    if (kit_link(&menu->kit, "Its password",
                 password_is_set(&menu->host_password) ? "Set" : "None")) {
        menu_open_to_type(menu, SCREEN_HOST_PASSWORD);
        menu->password = menu->host_password;
        menu->shows_password = false;
        menu->kit.editing.is_selected = true;
    }
}

void host_password_show(Menu *menu, const Surroundings *around)
{
    (void)around;
    Kit *kit = &menu->kit;
    kit_page(kit, "SET A PASSWORD", "Guests need it to join a match that you host.");

    const bool entered = edit_password(menu, "Empty lets anybody in", NULL);
    if (kit_lead_button(kit, "Done", "It holds until you quit, and is not saved") || entered) {
        menu->host_password = (Password){0};
        password_set(&menu->host_password, menu->password.text);
        menu_back(menu);
    } else {
        show_foot(menu);
    }
}
