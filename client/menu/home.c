#include "client/menu/emblem.h"
#include "client/menu/screens.h"

#define EMBLEM_RADIUS 42.0F
#define EMBLEM_ROOM 88.0F
#define EMBLEM_TURN_RAD (-1.0F)
#define NAME_SIZE (2 * TYPE_TITLE)
#define NAME_Y 104.0F
#define MOTTO_DROP 58.0F
#define ROWS_TOP 202.0F

static void draw_masthead(Kit *kit)
{
    Canvas *canvas = kit->canvas;
    const vec2s name = vec2_of(PAGE_MARGIN + EMBLEM_ROOM + KIT_PADDING, NAME_Y);
    emblem_draw(canvas, vec2_of(PAGE_MARGIN + EMBLEM_ROOM / 2, NAME_Y), EMBLEM_RADIUS,
                EMBLEM_TURN_RAD);
    canvas_text(canvas, name, style_label(NAME_SIZE, COLOUR_INK, ALIGN_LEFT), "FURBALL");
    canvas_text(canvas, vec2_moved(name, KIT_GAP, MOTTO_DROP),
                style_label(TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT),
                "Jet dogfights, with bots and friends");
    kit->next.corner.y = ROWS_TOP;
}

void home_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_sheet(kit, PAGE_WIDTH);
    draw_masthead(kit);

    if (kit_lead_button(kit, "Single player", "Fight bots, in any of five modes")) {
        menu_open(menu, SCREEN_SINGLE_PLAYER);
    }
    if (kit_lead_button(kit, "Multiplayer", "Host a match for friends, or join one")) {
        menu_open(menu, SCREEN_MULTIPLAYER);
    }
    if (kit_lead_button(kit, "Quick Match", "Join the best match, or start one")) {
        menu_open(menu, SCREEN_QUICK_MATCH);
    }

    const Area study = kit_row(kit);
    if (kit_button_at(kit, area_part(study, 0, 2), "Training")) {
        training_open(menu, around->preferences);
    }
    if (kit_button_at(kit, area_part(study, 1, 2), "Replays")) {
        recordings_open(menu);
    }
    hangar_link(menu, around);
    if (kit_link(kit, "Callsign", around->preferences->callsign.text)) {
        callsign_open(menu, around->preferences);
    }
    settings_links(menu);

    kit_skip_to_foot(kit, 1);
    const Area foot = kit_row(kit);
    if (kit_button_at(kit, area_part(foot, 0, 2), "Pilot key")) {
        identity_screen_open(menu);
    }
    if (kit_button_at(kit, area_part(foot, 1, 2), "Quit")) {
        menu->order = ORDER_QUIT;
    }

    if (menu->is_invited) {
        menu->is_invited = false;
        menu->order = ORDER_JOIN;
    }
}
