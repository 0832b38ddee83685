/* The player's identity: its public key, and the way to another machine. */
#include <SDL_clipboard.h>

#include "client/menu/screens.h"

enum {
    ABOUT_LINES_MAX = 3,
    NEWS_LINES_MAX = 5,
};

void identity_screen_open(Menu *menu)
{
    menu_open(menu, SCREEN_IDENTITY);
    menu->key_news.text[0] = '\0';
    if (menu->key_path[0] == '\0') {
        SDL_strlcpy(menu->key_path, "~/furball-pilot.key", sizeof menu->key_path);
    }
}

static void offer_carrying(Menu *menu, Identity *identity)
{
    Kit *kit = &menu->kit;
    kit_heading(kit, "CARRY IT TO ANOTHER MACHINE");
    field_edit(kit, menu->key_path, sizeof menu->key_path, "The path of a file", NULL);

    const Area row = kit_row(kit);
    if (kit_button_at(kit, area_part(row, 0, 2), "Export to this file")) {
        menu->is_refused = !identity_export(identity, menu->key_path, &menu->key_news);
    }
    if (kit_button_at(kit, area_part(row, 1, 2), "Import from it")) {
        menu->is_refused = !identity_import(identity, menu->key_path, &menu->key_news);
        menu->has_copied = false;
    }

    kit_space(kit);
    text_make_plain(menu->key_news.text);
    kit_paragraph(kit, menu->is_refused ? COLOUR_CAUTION : COLOUR_OWN, NEWS_LINES_MAX,
                  menu->key_news.text);
}

void identity_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Identity *identity = around->identity;
    kit_page(kit, "PILOT KEY", "Servers know you by this, with no account.");
    if (identity->is_kept) {
        kit_paragraph(kit, COLOUR_MUTED, ABOUT_LINES_MAX,
                      "This is its public half, which is safe to share. A host needs it to make "
                      "you an admin.");
    } else {
        kit_paragraph(kit, COLOUR_CAUTION, ABOUT_LINES_MAX,
                      "Your key file cannot be used, so this key lasts only until you quit.");
    }

    kit_key(kit, &identity->keys.public);
    if (kit_button(kit, menu->has_copied ? "Copied" : "Copy the public key")) {
        menu->has_copied = SDL_SetClipboardText(key_text(&identity->keys.public).text) == 0;
    }
    offer_carrying(menu, identity);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
