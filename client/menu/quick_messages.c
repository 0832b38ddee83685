#include "client/menu/screens.h"

void quick_messages_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "QUICK MESSAGES", "");
    chat_draw_aside(menu, around);

    const Saying *chosen = NULL;
    for (int i = 0; i < QUICK_MESSAGE_COUNT; i++) {
        const Saying *message = &QUICK_MESSAGES[i];
        if (i == 0 || message->is_for_team != QUICK_MESSAGES[i - 1].is_for_team) {
            kit_heading(kit, message->is_for_team ? "TO YOUR TEAM" : "TO ALL");
        }
        if (kit_button(kit, message->words.text)) {
            chosen = message;
        }
    }

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back") || chosen != NULL) {
        menu_back(menu);
    }
    if (chosen != NULL) {
        menu_say(menu, *chosen);
    }
}
