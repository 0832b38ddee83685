#include <stdio.h>

#include "client/menu/planning.h"
#include "client/menu/reach.h"
#include "client/menu/roster.h"
#include "client/menu/screens.h"

static void show_to_host(Menu *menu, const Surroundings *around, const Company *company)
{
    Kit *kit = &menu->kit;
    char readiness[sizeof "-2147483648 of -2147483648 guests ready"] = "Nobody has joined yet";
    if (company->guests > 0) {
        snprintf(readiness, sizeof readiness, "%d of %d guests ready", company->ready,
                 company->guests);
    }
    kit->explanation = "Each friend who joins takes the seat of a bot.";
    if (kit_lead_button(kit, "Start the match", readiness)) {
        menu->order = ORDER_START;
    }

    kit_heading(kit, "THE MATCH");
    const int bots_max = SDL_min(around->scene->match.slots - 1, PLAN_BOTS_MAX);
    if (planning_rows(kit, &around->preferences->plan, around->catalog, 0, bots_max)) {
        menu->order = ORDER_ARRANGE;
    }
}

static void show_to_guest(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Scene *scene = around->scene;
    const MatchStatus *match = &scene->match;
    const bool is_ready = scene_own_standing(scene).is_ready;
    if (!scene_is_spectated(scene) &&
        kit_lead_button(kit, is_ready ? "Waiting for the host" : "I am ready",
                        is_ready ? "You are ready. Press again if you are not."
                                 : "Tells the host that you want to fly")) {
        menu->order = ORDER_TOGGLE_READY;
    }

    kit_heading(kit, "THE MATCH");
    kit_fact(kit, "Mode", MODE_WORDS[match->mode].title);
    kit_fact(kit, "Map", around->catalog->maps[scene->view.terrain->recipe.map].name.text);
    kit_fact(kit, "Skill of the bots", SKILL_WORDS[match->skill]);
    kit->explanation = MODE_WORDS[match->mode].goal;
}

static void choose_side(Menu *menu, const Scene *scene)
{
    const Team team = scene_own_standing(scene).team;
    int side = team == TEAM_RED;
    if (kit_choice(&menu->kit, "Side", side == 1 ? "Red" : "Blue", &side, SIDES)) {
        menu->choice = scene->choice;
        menu->choice.team = team_of_side(side);
        menu->order = ORDER_CHOOSE;
    }
}

static void show_foot(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_skip_to_foot(kit, 2);
    const Area company = kit_row(kit);
    const bool has_debrief = debrief_is_offered(around);
    const int buttons = 2 + has_debrief;
    if (kit_button_at(kit, area_part(company, 0, buttons), "Chat")) {
        chat_open(menu, false);
    }
    if (has_debrief && kit_button_at(kit, area_part(company, 1, buttons), "Debrief")) {
        debrief_open(menu, around);
    }
    if (kit_button_at(kit, area_part(company, buttons - 1, buttons), "More")) {
        menu_open(menu, SCREEN_PAUSE);
    }

    const Area foot = kit_row(kit);
    reach_offer_invite(menu, around, area_part(foot, 0, 2));
    if (kit_button_at(kit, area_part(foot, 1, 2), "Leave")) {
        parting_ask(menu, around, ORDER_LEAVE);
    }
}

void lobby_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Scene *scene = around->scene;
    const Company company = company_of(scene);
    const bool is_host = around->venue == VENUE_HOSTED;
    if (is_host) {
        kit_page(kit, "LOBBY", "Send your friends the invite.");
        show_to_host(menu, around, &company);
    } else {
        kit_page(kit, "LOBBY", scene->server_name.text);
        show_to_guest(menu, around);
    }

    if (!scene_is_spectated(scene)) {
        kit_heading(kit, "YOU");
        hangar_link(menu, around);
    }
    if (!scene_is_spectated(scene) && scene_has_sides(scene)) {
        choose_side(menu, scene);
    }
    kit_show_explanation(kit);

    const float top = is_host ? reach_show_card(menu, &scene->society.publicity) : SPACE_MARGIN;
    roster_draw(kit->canvas, scene, &company, top);
    chat_draw_aside(menu, around);
    show_foot(menu, around);
}
