/* The list of lessons, and the first start's offer of them. */
#include "client/menu/screens.h"
#include "client/ui/medal.h"
#include "client/ui/phrase.h"

#define MEDAL_RADIUS 17.0F
#define TITLE_RISE 10.0F
#define SUMMARY_DROP 17.0F

enum {
    LESSONS_A_PAGE = 6,
    OFFER_LINES_MAX = 4,
};

void training_begin(Menu *menu, int lesson)
{
    menu->lesson = menu->syllabus.covers[lesson].id;
    menu->order = ORDER_TRAIN;
}

static int count_won(const Syllabus *syllabus, const Trophies *trophies)
{
    int count = 0;
    for (int i = 0; i < syllabus->count; i++) {
        count += trophies_medal(trophies, &syllabus->covers[i].id) != MEDAL_NONE;
    }
    return count;
}

void training_open(Menu *menu, const Preferences *preferences)
{
    const Syllabus *syllabus = &menu->syllabus;
    int next = 0;
    while (next < syllabus->count &&
           trophies_medal(&preferences->trophies, &syllabus->covers[next].id) != MEDAL_NONE) {
        next++;
    }
    next = next < syllabus->count ? next : 0;

    menu_open(menu, SCREEN_TRAINING);
    menu->lessons_page = next / LESSONS_A_PAGE;
    menu->kit.focus = next % LESSONS_A_PAGE;
}

static bool lesson_button(Kit *kit, const LessonCover *cover, Medal medal)
{
    const Area row = kit_row_of_height(kit, KIT_LEAD_ROW);
    const Touch touch = kit_touch(kit, row);
    const vec2s left = area_left(row, KIT_LEAD_ROW);
    const float room = row.size.x - KIT_LEAD_ROW - KIT_GAP;

    medal_draw(kit->canvas, area_left(row, KIT_LEAD_ROW / 2), MEDAL_RADIUS, medal);
    canvas_text(
        kit->canvas, vec2_moved(left, 0, -TITLE_RISE),
        style_name(TYPE_LARGE, touch.is_focused ? COLOUR_OWN : COLOUR_INK, ALIGN_LEFT, room),
        cover->title.text);
    canvas_text(kit->canvas, vec2_moved(left, 0, SUMMARY_DROP),
                style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, room), cover->summary.text);
    return touch.is_pressed;
}

void training_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Syllabus *syllabus = &menu->syllabus;
    const Trophies *trophies = &around->preferences->trophies;
    const Phrase standing = phrase_of("You have a medal in %d of %d lessons.",
                                      count_won(syllabus, trophies), syllabus->count);
    kit_page_of_width(kit, PAGE_WIDTH + KIT_LEAD_ROW, "TRAINING", standing.text);

    const int first = menu->lessons_page * LESSONS_A_PAGE;
    for (int i = first; i < syllabus->count && i < first + LESSONS_A_PAGE; i++) {
        const LessonCover *cover = &syllabus->covers[i];
        if (lesson_button(kit, cover, trophies_medal(trophies, &cover->id))) {
            training_begin(menu, i);
        }
    }

    const int pages = (syllabus->count + LESSONS_A_PAGE - 1) / LESSONS_A_PAGE;
    kit_skip_to_foot(kit, pages > 1 ? 2 : 1);
    if (pages > 1 &&
        kit_choice(kit, "Page", phrase_of("%d of %d", menu->lessons_page + 1, pages).text,
                   &menu->lessons_page, pages)) {
        /* The focus stays on this row, whatever the number of lessons above it. */
        kit->focus = SDL_min(syllabus->count - menu->lessons_page * LESSONS_A_PAGE, LESSONS_A_PAGE);
        kit->widget_count = kit->focus + 1;
    }
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}

void training_offer_show(Menu *menu, const Surroundings *around)
{
    (void)around;
    Kit *kit = &menu->kit;
    kit_page(kit, "NEW TO DOGFIGHTS?", "Learn by flying.");
    kit_paragraph(kit, COLOUR_INK, OFFER_LINES_MAX,
                  "A few lessons, of about two minutes each, take you from your first turn to your "
                  "first duel. They wait under Training on the home screen.");
    kit_space(kit);

    if (kit_lead_button(kit, "Teach me", "Take off in the first lesson")) {
        training_begin(menu, 0);
    }
    if (kit_lead_button(kit, "Not now", "Go to the home screen")) {
        menu_back(menu);
    }
}
