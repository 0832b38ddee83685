#include <stdio.h>

#include "client/menu/field.h"
#include "client/menu/screens.h"
#include "common/sys/clock.h"

/* No birds, as bots have their names. */
static const char *const BEASTS[] = {"Cobra",  "Lynx",  "Puma",  "Badger", "Marlin", "Wasp",
                                     "Jackal", "Gecko", "Bison", "Otter",  "Mantis", "Ferret"};

enum {
    BEAST_COUNT = sizeof BEASTS / sizeof BEASTS[0],
    NUMBER_MAX = 99,
};

static void suggest(Menu *menu)
{
    const uint64_t luck = clock_seed();
    snprintf(menu->callsign.text, sizeof menu->callsign.text, "%s %d", BEASTS[luck % BEAST_COUNT],
             1 + (int)(luck / BEAST_COUNT % NUMBER_MAX));
    menu->kit.editing.is_selected = true;
}

void callsign_open(Menu *menu, const Preferences *preferences)
{
    menu_open_to_type(menu, SCREEN_CALLSIGN);
    menu->callsign = preferences->callsign;
    menu->kit.editing.is_selected = true;
    if (menu->callsign.text[0] == '\0') {
        suggest(menu);
    }
}

void callsign_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "YOUR CALLSIGN", "Keep this one, or type your own.");

    const bool is_refused = menu->is_refused && !name_is_valid(menu->callsign.text);
    const bool entered = field_edit(kit, menu->callsign.text, sizeof menu->callsign.text, "",
                                    is_refused ? "A callsign needs at least one letter." : NULL);
    const bool confirmed =
        kit_lead_button(kit, "Continue", "You can change it on the home screen") || entered;
    if (kit_button(kit, "Suggest another")) {
        suggest(menu);
    }

    if (confirmed && name_set(&around->preferences->callsign, menu->callsign.text)) {
        menu_back(menu);
    } else if (confirmed) {
        menu->is_refused = true;
    }
}
