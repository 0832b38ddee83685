#include "client/menu/screens.h"
#include "client/ui/lesson_words.h"

enum {
    INSTRUCTION_LINES_MAX = 5,
};

void lesson_pause_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Preferences *preferences = around->preferences;
    const LessonReport *report = &around->scene->tuition.report;
    kit_page(kit, "PAUSED", report->title.text);

    const Prompts prompts = {&preferences->bindings, menu->pupils_family};
    kit_paragraph(kit, COLOUR_INK, INSTRUCTION_LINES_MAX,
                  lesson_words_fill(&report->instruction, prompts, preferences->units).text);
    if (kit_lead_button(kit, "Resume", report->marks[report->drill].title.text)) {
        menu_back(menu);
    }
    if (kit_button(kit, "Restart the lesson")) {
        menu->order = ORDER_RESTART;
    }
    kit_space(kit);
    settings_links(menu);

    kit_skip_to_foot(kit, 2);
    if (kit_button(kit, "All lessons")) {
        menu->order = ORDER_LEAVE;
    }
    if (kit_button(kit, "Quit Furball")) {
        menu->order = ORDER_QUIT;
    }
}
