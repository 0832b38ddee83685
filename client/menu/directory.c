/* Naming the directory. */
#include "client/menu/screens.h"
#include "proto/meeting/invite.h"

#define ADVICE "A directory looks like example.org or example.org:27450"

enum {
    LINES_MAX = 6,
};

static AddressText spelled(const Address *directory)
{
    AddressText text = address_text(directory);
    if (!address_is_set(directory) || directory->port == DIRECTORY_PORT) {
        SDL_strlcpy(text.text, directory->host, sizeof text.text);
    }
    return text;
}

void directory_open(Menu *menu, const Preferences *preferences)
{
    menu_open_to_type(menu, SCREEN_DIRECTORY);
    menu->directory = spelled(&preferences->directory);
    menu->kit.editing.is_selected = true;
}

void directory_link(Menu *menu, const Preferences *preferences)
{
    const Address *directory = &preferences->directory;
    if (kit_link(&menu->kit, "Directory",
                 address_is_set(directory) ? spelled(directory).text : "None")) {
        directory_open(menu, preferences);
    }
}

void directory_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    char *typed = menu->directory.text;
    kit_page(kit, "DIRECTORY", "A list of servers, which any community can run.");

    const bool entered = field_edit(kit, typed, sizeof menu->directory.text, "Empty for none",
                                    menu->is_refused ? ADVICE : NULL);
    Address directory = {0};
    const bool is_sound = preferences_parse_directory(typed, &directory);
    const bool confirmed = kit_lead_button(kit, "Done", "It is kept for next time") || entered;
    menu->is_refused = !is_sound && (menu->is_refused || confirmed);

    kit_space(kit);
    kit_paragraph(kit, COLOUR_MUTED, LINES_MAX,
                  "Its servers appear under Find a match. It also brings friends through your "
                  "router to a match that you host, and lists that match unless you say no. The "
                  "game asks no directory but the one that you name.");

    kit_skip_to_foot(kit, 1);
    if (confirmed && is_sound) {
        around->preferences->directory = directory;
    }
    if (kit_button(kit, "Back") || (confirmed && is_sound)) {
        menu_back(menu);
    }
}
