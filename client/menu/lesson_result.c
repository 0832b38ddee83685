/* How a lesson went, drill by drill, and the way on. */
#include "client/menu/screens.h"
#include "client/ui/lesson_words.h"
#include "client/ui/medal.h"

#define GREAT_MEDAL 34.0F
#define GREAT_MEDAL_Y 72.0F
#define SMALL_MEDAL 11.0F
#define MARK_ROW 30.0F
#define TITLE_SHARE 0.36F
#define FIGURE_SHARE 0.7F

enum {
    ADVICE_LINES_MAX = 4,
};

static void draw_mark(Kit *kit, const DrillMark *mark, bool was_flown)
{
    Canvas *canvas = kit->canvas;
    const Area row = kit_row_of_height(kit, MARK_ROW);
    const Yardstick yardstick = mark->par.yardstick;
    medal_draw(canvas, area_left(row, SMALL_MEDAL), SMALL_MEDAL, mark->medal);
    canvas_text(canvas, area_left(row, 2 * SMALL_MEDAL + KIT_PADDING),
                style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, TITLE_SHARE * row.size.x),
                mark->title.text);

    Phrase figure = phrase_of("%s", was_flown ? "failed" : "");
    if (mark->medal != MEDAL_NONE) {
        figure = lesson_words_figure(yardstick, mark->figure);
    }
    canvas_text(canvas, area_left(row, FIGURE_SHARE * row.size.x),
                style_label(TYPE_BODY, medal_colour(mark->medal), ALIGN_RIGHT), figure.text);
    canvas_print(canvas, area_left(row, row.size.x),
                 style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT), "gold: %s",
                 lesson_words_figure(yardstick, mark->par.gold).text);
}

static void offer_way_on(Menu *menu, const LessonReport *report)
{
    Kit *kit = &menu->kit;
    const Syllabus *syllabus = &menu->syllabus;
    const int next = syllabus_find(syllabus, report->id.text) + 1;
    const bool has_passed = report->medal != MEDAL_NONE;
    const bool has_next = next > 0 && next < syllabus->count;

    if (!has_passed && kit_lead_button(kit, "Try again", "From the first drill")) {
        menu->order = ORDER_RESTART;
    }
    if (has_passed && has_next &&
        kit_lead_button(kit, "Next lesson", syllabus->covers[next].title.text)) {
        training_begin(menu, next);
    }
    if (has_passed && !has_next && kit_lead_button(kit, "Fight bots", "Take off in a real match")) {
        menu->order = ORDER_FLY_SOLO;
    }

    if (has_passed && kit_button(kit, "Try again")) {
        menu->order = ORDER_RESTART;
    }
    if (!has_passed && has_next && kit_button(kit, "Skip to the next lesson")) {
        training_begin(menu, next);
    }
    if (kit_button(kit, "All lessons")) {
        menu->order = ORDER_LEAVE;
    }
}

void lesson_result_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Preferences *preferences = around->preferences;
    const LessonReport *report = &around->scene->tuition.report;
    const float width = PAGE_WIDTH + KIT_LEAD_ROW;
    kit_page_of_width(kit, width,
                      report->medal == MEDAL_NONE ? "NOT PASSED" : medal_title(report->medal),
                      report->title.text);
    medal_draw(kit->canvas, vec2_of(width - PAGE_MARGIN - GREAT_MEDAL, GREAT_MEDAL_Y), GREAT_MEDAL,
               report->medal);

    for (int i = 0; i < report->drill_count; i++) {
        draw_mark(kit, &report->marks[i], i <= report->drill);
    }
    kit_space(kit);

    const Prompts prompts = {&preferences->bindings, menu->pupils_family};
    kit_paragraph(kit, COLOUR_CAUTION, ADVICE_LINES_MAX,
                  lesson_words_fill(&report->feedback, prompts, preferences->units).text);
    offer_way_on(menu, report);
}
