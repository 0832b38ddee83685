#include "client/menu/planning.h"
#include "client/menu/reach.h"
#include "client/menu/screens.h"

static void offer_company(Menu *menu, const Scene *scene)
{
    Kit *kit = &menu->kit;
    const Area first = kit_row(kit);
    const Area second = kit_row(kit);
    if (kit_button_at(kit, area_part(first, 0, 2), "Chat")) {
        chat_open(menu, false);
    }
    if (kit_button_at(kit, area_part(first, 1, 2),
                      scene->society.poll.awaits_ballot ? "Vote now" : "Call a vote")) {
        menu_open(menu, SCREEN_VOTE);
    }
    if (kit_button_at(kit, area_part(second, 0, 2), "Mute a pilot")) {
        menu_open(menu, SCREEN_PILOTS);
    }
    if (kit_button_at(kit, area_part(second, 1, 2), "Leaderboard")) {
        menu_open(menu, SCREEN_LEADERBOARD);
    }
}

static const char *save_label(const Take *take)
{
    if (take->is_saving) {
        return "Saving…";
    }
    return take->is_saved ? "Saved" : "Save the match";
}

static void offer_second_chances(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Scene *scene = around->scene;
    const Area row = kit_row(kit);
    if (kit_button_at(kit, area_part(row, 0, 2), "Rewind")) {
        menu->order = ORDER_REWIND;
    }
    const bool can_save = !scene_is_spectated(scene) && scene->match.phase != PHASE_RESULTS;
    if (can_save && kit_button_at(kit, area_part(row, 1, 2), save_label(around->take))) {
        menu->order = ORDER_SAVE;
    }
}

static void offer_recording(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    if (around->take == NULL) {
        return;
    }
    if (around->venue == VENUE_SOLO) {
        kit_space(kit);
        offer_second_chances(menu, around);
    }
    if (take_is_offered(around)) {
        const Area row = kit_row(kit);
        take_offer(menu, around, area_part(row, 0, 2),
                   around->take->can_watch ? area_part(row, 1, 2) : row);
    }
}

void pause_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const bool is_solo = around->venue == VENUE_SOLO;
    const MatchStatus *match = &around->scene->match;
    if (tuition_is_on(&around->scene->tuition)) {
        lesson_pause_show(menu, around);
        return;
    }
    kit_page(kit, is_solo ? "PAUSED" : "MENU",
             is_solo ? MODE_WORDS[match->mode].title : "The match goes on meanwhile.");

    if (kit_lead_button(kit, "Resume", MODE_WORDS[match->mode].goal)) {
        menu_back(menu);
    }
    if (is_solo && kit_button(kit, around->is_resumed ? "Retry that moment" : "Restart")) {
        menu->order = ORDER_RESTART;
    }
    if (around->venue == VENUE_HOSTED && around->has_lobby && match->phase != PHASE_LOBBY &&
        kit_button(kit, "Take everyone to the lobby")) {
        menu->order = ORDER_RETURN_TO_LOBBY;
    }
    if (debrief_is_offered(around) &&
        kit_button(kit, is_solo ? "Debrief" : "Debrief of the last match")) {
        debrief_open(menu, around);
    }
    if (!is_solo) {
        offer_company(menu, around->scene);
        reach_offer_invite(menu, around, kit_row(kit));
    }

    if (around->venue != VENUE_HOSTED) {
        kit_space(kit);
    }
    if (!scene_is_spectated(around->scene)) {
        hangar_link(menu, around);
    } else if (kit_button(kit, "Take a seat and fly")) {
        menu->order = ORDER_TAKE_SEAT;
        menu_back(menu);
    }
    settings_links(menu);
    offer_recording(menu, around);

    if (around->venue == VENUE_HOSTED) {
        reach_show_card(menu, &around->scene->society.publicity);
    }
    if (!is_solo) {
        chat_draw_aside(menu, around);
    }

    kit_skip_to_foot(kit, 2);
    if (kit_button(kit, around->is_from_replay ? "Back to the replay" : "Back to menu")) {
        parting_ask(menu, around, around->is_from_replay ? ORDER_BACK_TO_REPLAY : ORDER_LEAVE);
    }
    if (kit_button(kit, "Quit Furball")) {
        parting_ask(menu, around, ORDER_QUIT);
    }
}
