#include "client/menu/reach.h"

#include <SDL_clipboard.h>

#include "client/menu/roster.h"
#include "client/ui/wrapping.h"

#define CARD_OPACITY 0.88F
#define TITLE_HEIGHT 36.0F
#define LINE_SPACING 1.4F

enum {
    LINES_MAX = 5,
};

typedef struct Passage {
    TextStyle style;
    int count;
    TextLine lines[LINES_MAX];
} Passage;

void reach_offer_invite(Menu *menu, const Surroundings *around, Area area)
{
    const bool is_host = around->venue == VENUE_HOSTED;
    const InviteText *invite =
        is_host ? &around->scene->society.publicity.invite : &around->server->destination;
    const char *offer =
        is_host || bookmark_is_invite(around->server) ? "Copy the invite" : "Copy the address";

    /* A host's invite changes as the router and the directory answer. */
    const bool is_copied = menu->has_copied && strcmp(menu->copied.text, invite->text) == 0;
    if (kit_button_at(&menu->kit, area, is_copied ? "Copied: send it on" : offer) &&
        invite->text[0] != '\0') {
        menu->has_copied = SDL_SetClipboardText(invite->text) == 0;
        menu->copied = *invite;
    }
}

static Passage passage_of(Canvas *canvas, float size, Colour colour, const char *text)
{
    Passage passage = {.style =
                           style_name(size, colour, ALIGN_LEFT, ROSTER_WIDTH - 2 * SPACE_MARGIN)};
    while (*text != '\0' && passage.count < LINES_MAX) {
        passage.lines[passage.count++] = wrapping_take_line(canvas, passage.style, &text);
    }
    return passage;
}

static float height_of(const Passage *passage)
{
    return (float)passage->count * passage->style.size * LINE_SPACING;
}

/* Returns the corner below it. */
static vec2s draw_passage(Canvas *canvas, vec2s corner, const Passage *passage)
{
    const float pitch = passage->style.size * LINE_SPACING;
    for (int i = 0; i < passage->count; i++) {
        canvas_text(canvas, vec2_moved(corner, 0, pitch * ((float)i + 0.5F)), passage->style,
                    passage->lines[i].text);
    }
    return vec2_moved(corner, 0, height_of(passage));
}

static void offer_openness(Menu *menu, Area row, Openness openness)
{
    Kit *kit = &menu->kit;
    bool is_changed =
        kit_tick_at(kit, area_part(row, 0, 2), "Open my router (UPnP)", &openness.maps_port);
    is_changed |= kit_tick_at(kit, area_part(row, 1, 2), "List the match", &openness.is_listed);
    if (is_changed) {
        menu->openness = openness;
        menu->order = ORDER_SET_OPENNESS;
    }
}

float reach_show_card(Menu *menu, const Publicity *publicity)
{
    Canvas *canvas = menu->kit.canvas;
    if (publicity->invite.text[0] == '\0') {
        return SPACE_MARGIN;
    }

    const bool is_wide_open = publicity_catchment(publicity) == CATCHMENT_ALL;
    const Passage verdict =
        passage_of(canvas, TYPE_BODY, is_wide_open ? COLOUR_OWN : COLOUR_CAUTION,
                   publicity_verdict(publicity));
    const Passage advice =
        passage_of(canvas, TYPE_SMALL, COLOUR_MUTED, publicity_advice(publicity).text);
    const float height =
        TITLE_HEIGHT + height_of(&verdict) + height_of(&advice) + KIT_ROW + 2 * KIT_PADDING;

    const vec2s corner = vec2_of(canvas_size(canvas).x - SPACE_MARGIN - ROSTER_WIDTH, SPACE_MARGIN);
    Colour panel = COLOUR_PANEL;
    panel.a = CARD_OPACITY;
    canvas_panel(canvas, corner, vec2_of(ROSTER_WIDTH, height), panel);
    canvas_text(canvas, vec2_moved(corner, SPACE_MARGIN, SPACE_MARGIN),
                style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT), "WHO CAN JOIN");

    vec2s next = draw_passage(canvas, vec2_moved(corner, SPACE_MARGIN, TITLE_HEIGHT), &verdict);
    next = draw_passage(canvas, next, &advice);
    const Area row = {vec2_moved(next, 0, KIT_PADDING), vec2_of(verdict.style.width_max, KIT_ROW)};
    offer_openness(menu, row, publicity->openness);
    return corner.y + height + SPACE_GAP;
}
