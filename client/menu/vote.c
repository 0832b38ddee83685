/* Calls a vote, or answers the one that is running. */
#include <stdio.h>

#include "client/menu/planning.h"
#include "client/menu/screens.h"
#include "client/ui/poll_card.h"

enum {
    KINDS = MOTION_COUNT - MOTION_MAP,
    QUESTION_LINES_MAX = 3,
};

typedef struct Option {
    const char *title;
    const char *word; /* as "/vote" spells it */
} Option;

typedef struct Options {
    int count;
    Option list[SEATS_MAX];
} Options;

static Options options_for(MotionKind kind, const Surroundings *around)
{
    const Catalog *catalog = around->catalog;
    const Scene *scene = around->scene;
    Options options = {0};
    for (int i = 0; kind == MOTION_MAP && i < catalog->map_count; i++) {
        options.list[options.count++] =
            (Option){catalog->maps[i].name.text, catalog->maps[i].id.text};
    }
    for (int i = 0; kind == MOTION_MODE && i < MODE_COUNT; i++) {
        options.list[options.count++] = (Option){MODE_WORDS[i].title, MODE_NAMES[i]};
    }
    for (int i = 0; kind == MOTION_SKILL && i < SKILL_ID_COUNT; i++) {
        options.list[options.count++] = (Option){SKILL_WORDS[i], SKILL_NAMES[i]};
    }
    for (int seat = 0; kind == MOTION_KICK && seat < SEATS_MAX; seat++) {
        const Standing *pilot = &scene->standings[seat];
        if (pilot->occupant == OCCUPANT_PERSON && seat != scene->view.seat) {
            options.list[options.count++] = (Option){pilot->name.text, pilot->name.text};
        }
    }
    return options;
}

/* Returns the command that calls the vote, once that is asked for; until then an empty one. */
static ChatText draw_up(Kit *kit, Proposal *proposal, const Surroundings *around)
{
    static const char *const TITLES[KINDS] = {"Another map", "Another mode", "The bots' skill",
                                              "Kicking a pilot"};
    ChatText command = {""};
    if (kit_choice(kit, "Vote on", TITLES[proposal->kind], &proposal->kind, KINDS)) {
        proposal->subject = 0;
    }

    const MotionKind kind = (MotionKind)(MOTION_MAP + proposal->kind);
    const Options options = options_for(kind, around);
    if (options.count == 0) {
        kit_fact(kit, "Which", "Nobody else is flying");
        return command;
    }

    proposal->subject = SDL_min(proposal->subject, options.count - 1);
    const Option *option = &options.list[proposal->subject];
    kit_choice(kit, "Which", option->title, &proposal->subject, options.count);
    kit_space(kit);
    const bool restarts = kind == MOTION_MAP || kind == MOTION_MODE;
    if (kit_lead_button(kit, "Call the vote",
                        restarts ? "If it passes, a new match begins" : "You count as a yes")) {
        snprintf(command.text, sizeof command.text, "/vote %s %s", MOTION_NAMES[kind],
                 option->word);
    }
    return command;
}

static ChatText ask_ballot(Kit *kit, const Poll *poll)
{
    kit_paragraph(kit, COLOUR_CAUTION, QUESTION_LINES_MAX, poll_question(poll).text);
    if (!poll->awaits_ballot) {
        kit_paragraph(kit, COLOUR_MUTED, 1, "This vote must end before another is called.");
        return (ChatText){""};
    }

    const Area row = kit_row(kit);
    const bool is_yes = kit_button_at(kit, area_part(row, 0, 2), "Vote yes");
    if (kit_button_at(kit, area_part(row, 1, 2), "Vote no")) {
        return (ChatText){"/no"};
    }
    return is_yes ? (ChatText){"/yes"} : (ChatText){""};
}

void vote_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Poll *poll = &around->scene->society.poll;
    kit_page(kit, "VOTE", "More than half of the pilots must agree.");
    chat_draw_aside(menu, around);

    const ChatText command =
        poll->kind == MOTION_NONE ? draw_up(kit, &menu->proposal, around) : ask_ballot(kit, poll);
    const bool has_command = command.text[0] != '\0';
    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back") || has_command) {
        menu_back(menu);
    }
    if (has_command) {
        menu_say(menu, (Saying){.words = command});
    }
}
