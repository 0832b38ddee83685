/* A line to type in, under what has been said. The match shows beside it. */
#include "client/menu/roster.h"
#include "client/menu/screens.h"
#include "client/ui/chat_log.h"
#include "client/ui/poll_card.h"

#define PANEL_WIDTH 480.0F
#define PANEL_OPACITY 0.8F
#define HINT_HEIGHT 26.0F
#define ENTRY_HEIGHT 112.0F /* of the field, its note and the buttons */
#define ASIDE_WIDTH (ROSTER_WIDTH - POLL_CARD_WIDTH - SPACE_GAP)

enum {
    LOG_ROWS_MIN = 6,
    LOG_ROWS_MAX = 14,
};

void chat_open(Menu *menu, bool is_for_team)
{
    menu_open_to_type(menu, SCREEN_CHAT);
    menu->draft.is_for_team = is_for_team;
    menu->chat_skipped = 0;
    menu->kit.editing.is_selected = menu->draft.words.text[0] != '\0';
}

void chat_draw_aside(Menu *menu, const Surroundings *around)
{
    Canvas *canvas = menu->kit.canvas;
    const Prompts prompts = {.bindings =
                                 menu->kit.uses_gamepad ? NULL : &around->preferences->bindings};
    const vec2s end = vec2_moved(canvas_size(canvas), -SPACE_MARGIN, -SPACE_MARGIN);
    const float left = end.x - ROSTER_WIDTH;
    poll_card_draw(canvas, around->scene, vec2_moved(end, -POLL_CARD_WIDTH, -POLL_CARD_HEIGHT),
                   prompts);
    chat_log_draw_fresh(canvas, around->scene,
                        (Box){vec2_of(left, SPACE_MARGIN), vec2_of(left + ASIDE_WIDTH, end.y)});
}

static void show_log(Menu *menu, const Scene *scene, vec2s corner, float height)
{
    Kit *kit = &menu->kit;
    const vec2s top = vec2_moved(corner, 0, HINT_HEIGHT);
    const Box room = {top, vec2_moved(top, kit->next.size.x, height)};
    const bool has_older = chat_log_draw(kit->canvas, scene, room, menu->chat_skipped);

    const vec2s hint = vec2_moved(corner, 0, HINT_HEIGHT / 2);
    if (has_older) {
        canvas_text(kit->canvas, hint, style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT),
                    kit->uses_gamepad ? "LB shows older lines" : "Page Up shows older lines");
    }
    if (menu->chat_skipped > 0) {
        canvas_print(kit->canvas, vec2_moved(hint, kit->next.size.x, 0),
                     style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "%d newer below",
                     menu->chat_skipped);
    }

    Gesture *gesture = &kit->gesture;
    if (gesture->kind == GESTURE_LEAF || gesture->by_wheel) {
        const int step = gesture->step < 0 && !has_older ? 0 : gesture->step;
        menu->chat_skipped = SDL_max(menu->chat_skipped - step, 0);
        gesture->kind = GESTURE_NONE;
    }
}

static void show_entry(Menu *menu)
{
    Kit *kit = &menu->kit;
    Saying *draft = &menu->draft;
    const bool entered =
        field_edit(kit, draft->words.text, sizeof draft->words.text,
                   draft->is_for_team ? "Say to your team" : "Say to all, or type /help", NULL);

    const Area row = kit_row(kit);
    const bool sends = kit_button_at(kit, area_part(row, 0, 4), "Send") || entered;
    if (kit_button_at(kit, area_part(row, 1, 4), draft->is_for_team ? "To team" : "To all")) {
        draft->is_for_team = !draft->is_for_team;
    }
    const bool is_quick = kit_button_at(kit, area_part(row, 2, 4), "Quick");
    const bool closes = kit_button_at(kit, area_part(row, 3, 4), "Close");

    if (sends) {
        menu_say(menu, *draft);
        draft->words = (ChatText){0};
    }
    if (sends || is_quick || closes) {
        menu_back(menu);
    }
    if (is_quick) {
        menu_open(menu, SCREEN_QUICK_MESSAGES);
    }
}

void chat_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Scene *scene = around->scene;
    if (scene->match.phase == PHASE_LOBBY) {
        const Company company = company_of(scene);
        roster_draw(kit->canvas, scene, &company, SPACE_MARGIN);
    }

    const int rows = SDL_clamp(2 * scene->society.line_count, LOG_ROWS_MIN, LOG_ROWS_MAX);
    const float log_height = (float)rows * CHAT_ROW;
    const float height = HINT_HEIGHT + log_height + SPACE_GAP + ENTRY_HEIGHT;
    const vec2s corner = vec2_of(SPACE_MARGIN, canvas_size(kit->canvas).y - SPACE_MARGIN - height);
    canvas_panel(kit->canvas, corner, vec2_of(PANEL_WIDTH, height),
                 colour_faded(COLOUR_PANEL, PANEL_OPACITY));
    kit->next = (Area){vec2_moved(corner, SPACE_GAP, height - ENTRY_HEIGHT),
                       vec2_of(PANEL_WIDTH - 2 * SPACE_GAP, KIT_ROW)};
    show_log(menu, scene, vec2_moved(corner, SPACE_GAP, 0), log_height);
    show_entry(menu);
}
