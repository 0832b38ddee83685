#include "client/menu/roster.h"

#include "client/menu/kit.h"

#define ROSTER_HEAD 52.0F
#define ROSTER_FOOT 480.0F /* which leaves room for the chat */
#define STRIPE_WIDTH 6.0F
#define SIDE_OPACITY 0.16F

/* From the roster's left edge. */
#define COLUMN_SIDE 260.0F
#define COLUMN_AIRCRAFT 316.0F
#define COLUMN_STATE 440.0F

static void admit(Company *company, const Scene *scene, SeatId seat)
{
    const Standing *standing = &scene->standings[seat];
    company->seats[company->count++] = seat;
    company->guests += !standing->is_owner;
    company->ready += !standing->is_owner && standing->is_ready;
}

Company company_of(const Scene *scene)
{
    Company company = {0};
    if (!scene_is_spectated(scene)) {
        admit(&company, scene, scene->view.seat);
    }
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        if (standing_is_a_persons(&scene->standings[seat]) && seat != scene->view.seat) {
            admit(&company, scene, (SeatId)seat);
        }
    }
    return company;
}

static void draw_side(Canvas *canvas, vec2s row, Team team)
{
    const vec2s corner = vec2_moved(row, 0, -SPACE_ROW / 2);
    const Colour colour = colour_of_side(team);
    canvas_panel(canvas, corner, vec2_of(ROSTER_WIDTH, SPACE_ROW),
                 colour_faded(colour, SIDE_OPACITY));
    canvas_panel(canvas, corner, vec2_of(STRIPE_WIDTH, SPACE_ROW), colour);
    canvas_text(canvas, vec2_moved(row, COLUMN_SIDE, 0),
                style_label(TYPE_SMALL, side_ink(team), ALIGN_LEFT), side_title(team));
}

static void draw_state(Canvas *canvas, vec2s row, const Standing *pilot)
{
    const vec2s at = vec2_moved(row, ROSTER_WIDTH - SPACE_MARGIN, 0);
    if (pilot->is_away) {
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "AWAY");
    } else if (pilot->is_owner) {
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "HOST");
    } else if (pilot->is_ready) {
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_OWN, ALIGN_RIGHT), "READY");
    } else {
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT), "CHOOSING");
    }
}

static void draw_pilot(Canvas *canvas, vec2s row, const Scene *scene, SeatId seat)
{
    const Standing *pilot = &scene->standings[seat];
    if (pilot->team != TEAM_NONE) {
        draw_side(canvas, row, pilot->team);
    }

    const Colour ink = seat == scene->view.seat ? COLOUR_OWN : COLOUR_INK;
    canvas_text(canvas, vec2_moved(row, SPACE_MARGIN, 0),
                style_name(TYPE_BODY, ink, ALIGN_LEFT, COLUMN_SIDE - SPACE_MARGIN - SPACE_GAP),
                scene_name(scene, seat).text);
    if (pilot->aircraft < scene->view.catalog->aircraft_count) {
        canvas_text(canvas, vec2_moved(row, COLUMN_AIRCRAFT, 0),
                    style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT,
                               COLUMN_STATE - COLUMN_AIRCRAFT - SPACE_GAP),
                    scene->view.catalog->aircraft[pilot->aircraft].name.text);
    }
    draw_state(canvas, row, pilot);
}

void roster_draw(Canvas *canvas, const Scene *scene, const Company *company, float top)
{
    const int room = (int)((ROSTER_FOOT - top - ROSTER_HEAD) / SPACE_ROW);
    const int shown = SDL_min(company->count, room - 1);
    const int rows = shown + (shown < company->count);
    const vec2s corner = vec2_of(canvas_size(canvas).x - SPACE_MARGIN - ROSTER_WIDTH, top);
    const TextStyle aside = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT);
    canvas_panel(canvas, corner, vec2_of(ROSTER_WIDTH, ROSTER_HEAD + (float)rows * SPACE_ROW),
                 COLOUR_PANEL);
    canvas_print(canvas, vec2_moved(corner, SPACE_MARGIN, SPACE_ROW), aside,
                 "PILOTS %d   ·   BOTS %d   ·   SEATS %d", company->count,
                 SDL_max(scene->match.fill - company->count, 0), scene->match.slots);

    vec2s row = vec2_moved(corner, 0, ROSTER_HEAD);
    for (int i = 0; i < shown; i++) {
        draw_pilot(canvas, row, scene, company->seats[i]);
        row.y += SPACE_ROW;
    }
    if (shown < company->count) {
        canvas_print(canvas, vec2_moved(row, SPACE_MARGIN, 0), aside, "and %d more",
                     company->count - shown);
    }
}
