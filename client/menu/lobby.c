#include <stdio.h>

#include "client/menu/planning.h"
#include "client/menu/screens.h"

#define ROSTER_WIDTH 520.0F

/* From the roster's left edge. */
#define COLUMN_SIDE 250.0F
#define COLUMN_AIRCRAFT 306.0F
#define COLUMN_STATE 440.0F

enum {
    ROSTER_ROWS_MAX = 24,
};

typedef struct Company {
    int count;
    int waiting; /* guests who are not ready */
    SeatId seats[SEATS_MAX];
} Company;

static Company company_of(const Scene *scene)
{
    Company company = {0};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Standing *standing = &scene->standings[seat];
        if (standing->occupant == OCCUPANT_PERSON) {
            company.seats[company.count++] = (SeatId)seat;
            company.waiting += !standing->is_ready && !standing->is_owner;
        }
    }
    return company;
}

static void draw_pilot(Canvas *canvas, vec2s row, const Scene *scene, SeatId seat)
{
    const Standing *pilot = &scene->standings[seat];
    const Colour ink = seat == scene->view.seat ? COLOUR_OWN : COLOUR_INK;
    canvas_text(canvas, vec2_moved(row, SPACE_MARGIN, 0),
                style_name(TYPE_BODY, ink, ALIGN_LEFT, COLUMN_SIDE - SPACE_MARGIN - SPACE_GAP),
                pilot->name.text);
    if (pilot->team != TEAM_NONE) {
        canvas_text(canvas, vec2_moved(row, COLUMN_SIDE, 0),
                    style_label(TYPE_SMALL, side_ink(pilot->team), ALIGN_LEFT),
                    side_title(pilot->team));
    }
    if (pilot->aircraft < scene->view.catalog->aircraft_count) {
        canvas_text(canvas, vec2_moved(row, COLUMN_AIRCRAFT, 0),
                    style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT,
                               COLUMN_STATE - COLUMN_AIRCRAFT - SPACE_GAP),
                    scene->view.catalog->aircraft[pilot->aircraft].name.text);
    }
    if (pilot->is_owner || pilot->is_ready) {
        canvas_text(canvas, vec2_moved(row, COLUMN_STATE, 0),
                    style_label(TYPE_SMALL, COLOUR_OWN, ALIGN_LEFT),
                    pilot->is_owner ? "HOST" : "READY");
    }
}

static void draw_roster(Canvas *canvas, const Scene *scene, const Company *company)
{
    const int rows = SDL_min(company->count, ROSTER_ROWS_MAX);
    const vec2s corner = vec2_of(PAGE_WIDTH + PAGE_MARGIN, PAGE_MARGIN);
    canvas_panel(canvas, corner, vec2_of(ROSTER_WIDTH, (float)(rows + 2) * SPACE_ROW),
                 COLOUR_PANEL);
    canvas_print(canvas, vec2_moved(corner, SPACE_MARGIN, SPACE_ROW),
                 style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT), "PILOTS  %d OF %d",
                 company->count, scene->match.slots);
    for (int row = 0; row < rows; row++) {
        draw_pilot(canvas, vec2_moved(corner, 0, (float)(row + 2) * SPACE_ROW - SPACE_GAP / 2),
                   scene, company->seats[row]);
    }
}

static void show_to_host(Menu *menu, const Surroundings *around, const Company *company)
{
    Kit *kit = &menu->kit;
    char start[sizeof "Start the match (2147483647 not ready)"] = "Start the match";
    if (company->waiting > 0) {
        snprintf(start, sizeof start, "Start the match (%u not ready)", (unsigned)company->waiting);
    }
    if (kit_button(kit, start)) {
        menu->order = ORDER_START;
    }

    kit_space(kit);
    const int bots_max = SDL_min(around->scene->match.slots - 1, PLAN_BOTS_MAX);
    if (planning_rows(kit, &around->preferences->plan, around->catalog, 0, bots_max)) {
        menu->order = ORDER_ARRANGE;
    }
    kit_paragraph(kit, COLOUR_MUTED, 1, "Each friend who joins takes the seat of a bot.");
}

static void show_to_guest(Menu *menu, const Surroundings *around, const Company *company)
{
    Kit *kit = &menu->kit;
    const Scene *scene = around->scene;
    const MatchStatus *match = &scene->match;
    const bool is_ready = scene_own_standing(scene).is_ready;
    if (!scene_is_spectated(scene) &&
        kit_button(kit, is_ready ? "Ready: waiting for the host" : "I am ready")) {
        menu->order = ORDER_TOGGLE_READY;
    }

    char bots[sizeof "-2147483648, Regular"];
    snprintf(bots, sizeof bots, "%d, %s", SDL_max(match->fill - company->count, 0),
             SKILL_WORDS[match->skill]);
    kit_space(kit);
    kit_fact(kit, "Mode", MODE_WORDS[match->mode].title);
    kit_fact(kit, "Map", around->catalog->maps[scene->view.terrain->recipe.map].name.text);
    kit_fact(kit, "Bots", bots);
    kit_paragraph(kit, COLOUR_MUTED, 1, MODE_WORDS[match->mode].goal);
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

void lobby_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Scene *scene = around->scene;
    const Company company = company_of(scene);
    draw_roster(kit->canvas, scene, &company);

    if (around->venue == VENUE_HOSTED) {
        char invitation[sizeof "Friends join at " + sizeof(ServerText)];
        snprintf(invitation, sizeof invitation, "Friends join at %s", around->address);
        kit_page(kit, "LOBBY", invitation);
        show_to_host(menu, around, &company);
    } else {
        kit_page(kit, "LOBBY", scene->server_name.text);
        show_to_guest(menu, around, &company);
    }

    kit_space(kit);
    if (!scene_is_spectated(scene)) {
        hangar_link(menu, around);
    }
    if (!scene_is_spectated(scene) && scene_has_sides(scene)) {
        choose_side(menu, scene);
    }

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Leave")) {
        parting_ask(menu, around, ORDER_LEAVE);
    }
}
