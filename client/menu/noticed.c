/* What the bots have noticed of the player, and the way to erase it. */
#include "client/menu/screens.h"

enum {
    HABIT_LINES_MAX = 2,
    NOTE_LINES_MAX = 3,
};

void habits_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Habits habits = around->scene != NULL ? around->scene->counsel.habits : (Habits){0};
    kit_page(kit, "YOUR HABITS", "What the bots here have noticed.");

    bool has_any = false;
    for (Encounter encounter = 0; encounter < ENCOUNTER_COUNT; encounter++) {
        const HabitText line = habits_describe(&habits, encounter);
        if (line.text[0] != '\0') {
            kit_paragraph(kit, COLOUR_INK, HABIT_LINES_MAX, line.text);
            has_any = true;
        }
    }

    const bool is_blank = habits_are_blank(&habits);
    kit_paragraph(kit, COLOUR_MUTED, NOTE_LINES_MAX,
                  has_any    ? "They are ready for that. Do something else, and they guess wrong."
                  : is_blank ? "Nothing: you are a stranger to them."
                             : "They have watched you, and found no habit yet.");

    kit_skip_to_foot(kit, is_blank ? 1 : 2);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
    if (!is_blank && kit_button(kit, "Erase what they know")) {
        menu->order = ORDER_ERASE_HABITS;
    }
}
