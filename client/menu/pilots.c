/* The other people on the server, each of whom can be muted. */
#include <stdlib.h>

#include "client/menu/screens.h"
#include "client/ui/phrase.h"

#define STATE_WIDTH 110.0F

enum {
    ROWS_A_PAGE = 10,
};

typedef struct Person {
    PilotTag tag;
    const char *name; /* NULL for one who is muted, and no longer seen */
} Person;

typedef struct People {
    int count;
    Person list[SEATS_MAX + CHAT_LINES_MAX + MUTED_MAX];
} People;

static void add(People *people, Person person, const Society *society)
{
    bool is_wanted = person.name == NULL || strcmp(person.name, society->own_name.text) != 0;
    for (int i = 0; i < people->count && is_wanted; i++) {
        is_wanted = people->list[i].tag != person.tag;
    }
    if (is_wanted) {
        people->list[people->count++] = person;
    }
}

static int by_tag(const void *a, const void *b)
{
    const PilotTag first = ((const Person *)a)->tag;
    const PilotTag second = ((const Person *)b)->tag;
    return (first > second) - (first < second);
}

/* A spectator is known only by what it has said. The order is one that muting does not change. */
static People people_of(const Scene *scene)
{
    const Society *society = &scene->society;
    People people = {0};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Standing *pilot = &scene->standings[seat];
        if (standing_is_a_persons(pilot) && seat != scene->view.seat) {
            add(&people, (Person){pilot->tag, pilot->name.text}, society);
        }
    }
    for (int i = 0; i < society->line_count; i++) {
        const ChatLine *line = &society->lines[i].line;
        if (line->kind != CHAT_SERVER) {
            add(&people, (Person){line->tag, line->speaker.text}, society);
        }
    }
    for (int i = 0; i < society->muted_count; i++) {
        add(&people, (Person){society->muted[i], NULL}, society);
    }
    qsort(people.list, (size_t)people.count, sizeof people.list[0], by_tag);
    return people;
}

static void show_person(Menu *menu, Person person, bool is_muted)
{
    Kit *kit = &menu->kit;
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Colour ink = touch.is_focused ? COLOUR_OWN : COLOUR_INK;
    const Phrase name = person.name != NULL ? phrase_of("%s", person.name)
                                            : phrase_of("Key %08x", (unsigned)person.tag);
    canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                style_name(TYPE_BODY, ink, ALIGN_LEFT, row.size.x - STATE_WIDTH), name.text);
    canvas_text(kit->canvas, area_left(row, row.size.x - KIT_PADDING),
                style_label(TYPE_SMALL, is_muted ? COLOUR_CAUTION : COLOUR_MUTED, ALIGN_RIGHT),
                is_muted ? "MUTED" : "HEARD");
    if (touch.is_pressed) {
        menu->tag = person.tag;
        menu->order = ORDER_TOGGLE_MUTE;
    }
}

void pilots_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const People people = people_of(around->scene);
    const int pages = SDL_max((people.count + ROWS_A_PAGE - 1) / ROWS_A_PAGE, 1);
    kit_page(kit, "PILOTS",
             people.count == 0 ? "Nobody else is here, but for bots."
                               : "Choose a name to mute it, or to hear it again.");
    chat_draw_aside(menu, around);

    const int page = SDL_min(menu->pilots_page, pages - 1);
    menu->pilots_page = page;
    if (pages > 1) {
        kit_choice(kit, "Page", phrase_of("%d of %d", page + 1, pages).text, &menu->pilots_page,
                   pages);
    }
    for (int i = page * ROWS_A_PAGE; i < SDL_min((page + 1) * ROWS_A_PAGE, people.count); i++) {
        const Person person = people.list[i];
        show_person(menu, person, society_is_muted(&around->scene->society, person.tag));
    }

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
