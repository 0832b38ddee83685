#include "client/ui/scores.h"

#include "client/ui/ranking.h"
#include "client/ui/theme.h"

#define TABLE_TOP 142.0F
#define TABLE_WIDTH 924.0F
#define TABLE_HEAD 76.0F
#define TABLE_NAME_WIDTH 280.0F
#define TABLE_AIRCRAFT_WIDTH 100.0F
#define SIDE_STRIPE_WIDTH 6.0F
#define ROW_TINT 0.16F

/* From the table's left edge. Figures are set from the right, and the ping is the last of them. */
#define COLUMN_PLACE 44.0F
#define COLUMN_NAME 60.0F
#define COLUMN_AIRCRAFT 350.0F
#define COLUMN_NOTE 460.0F /* in the place of the captures */
#define COLUMN_PING (TABLE_WIDTH - SPACE_MARGIN)
#define COLUMN_PITCH 74.0F
#define SKILL_ROOM 74.0F /* a bot has its level where a person has a ping */

enum {
    TABLE_ROWS_MAX = 17,
};

/* Counted leftwards from the ping. */
typedef enum Column {
    COLUMN_DEATHS = 1,
    COLUMN_ASSISTS,
    COLUMN_KILLS,
    COLUMN_CAPTURES,
    COLUMN_END,
} Column;

static Column columns_end(const Scene *scene)
{
    return scene->match.mode == MODE_CTF ? COLUMN_END : COLUMN_CAPTURES;
}

static vec2s cell_at(vec2s row, Column column)
{
    return vec2_moved(row, COLUMN_PING - SKILL_ROOM - (float)column * COLUMN_PITCH, 0);
}

static void draw_head(Canvas *canvas, vec2s corner, const Scene *scene, int pilots)
{
    static const char *const TITLES[COLUMN_END] = {
        [COLUMN_DEATHS] = "DEATHS",
        [COLUMN_ASSISTS] = "ASSISTS",
        [COLUMN_KILLS] = "KILLS",
        [COLUMN_CAPTURES] = "CAPTURES",
    };
    const TextStyle left = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT);
    const TextStyle right = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT);

    const vec2s title = vec2_moved(corner, SPACE_MARGIN, SPACE_ROW);
    canvas_text(canvas, title, style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, COLUMN_NOTE),
                scene->server_name.text);
    const bool hurts_friends = scene_has_sides(scene) && scene->match.friendly_fire;
    canvas_print(canvas, vec2_of(corner.x + COLUMN_PING, title.y), right, "%s%d in the match",
                 hurts_friends ? "Friendly fire is on  ·  " : "", pilots);

    const vec2s row = vec2_moved(corner, 0, TABLE_HEAD - SPACE_ROW);
    canvas_text(canvas, vec2_moved(row, COLUMN_NAME, 0), left, "PILOT");
    canvas_text(canvas, vec2_moved(row, COLUMN_AIRCRAFT, 0), left, "AIRCRAFT");
    for (Column column = COLUMN_DEATHS; column < columns_end(scene); column++) {
        canvas_text(canvas, cell_at(row, column), right, TITLES[column]);
    }
    canvas_text(canvas, vec2_moved(row, COLUMN_PING, 0), right, "PING");
}

static void draw_backing(Canvas *canvas, vec2s at, Team team, bool own)
{
    const vec2s corner = vec2_moved(at, 0, -SPACE_ROW / 2);
    const vec2s size = vec2_of(TABLE_WIDTH, SPACE_ROW);
    if (own) {
        canvas_panel(canvas, corner, size, colour_faded(COLOUR_OWN, ROW_TINT));
    }
    if (team != TEAM_NONE) {
        canvas_panel(canvas, corner, size, colour_faded(colour_of_side(team), ROW_TINT));
        canvas_panel(canvas, corner, vec2_of(SIDE_STRIPE_WIDTH, SPACE_ROW), colour_of_side(team));
    }
}

static void draw_note(Canvas *canvas, vec2s at, const Standing *standing)
{
    if (standing->queue_place > 0) {
        canvas_print(canvas, at, style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT), "QUEUE %d",
                     standing->queue_place);
    } else if (standing->eliminated) {
        canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_FOE, ALIGN_LEFT), "OUT");
    }
}

static void draw_row(Canvas *canvas, vec2s at, const Scene *scene, int place, SeatId seat)
{
    const Standing *standing = &scene->standings[seat];
    const bool own = seat == scene->view.seat;
    draw_backing(canvas, at, standing->team, own);

    const float opacity = standing->eliminated ? 0.5F : 1;
    const Colour colour = colour_faded(own ? COLOUR_OWN : COLOUR_INK, opacity);
    const TextStyle figure = style_label(TYPE_BODY, colour, ALIGN_RIGHT);
    const TextStyle aside = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT);

    canvas_print(canvas, vec2_moved(at, COLUMN_PLACE, 0), aside, "%d", place + 1);
    canvas_text(canvas, vec2_moved(at, COLUMN_NAME, 0),
                style_name(TYPE_BODY, colour, ALIGN_LEFT, TABLE_NAME_WIDTH),
                scene_name(scene, seat).text);
    canvas_text(canvas, vec2_moved(at, COLUMN_AIRCRAFT, 0),
                style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, TABLE_AIRCRAFT_WIDTH),
                scene->view.catalog->aircraft[standing->aircraft].name.text);
    if (columns_end(scene) == COLUMN_CAPTURES) {
        draw_note(canvas, vec2_moved(at, COLUMN_NOTE, 0), standing);
    }

    const int counts[COLUMN_END] = {
        [COLUMN_DEATHS] = standing->deaths,
        [COLUMN_ASSISTS] = standing->assists,
        [COLUMN_KILLS] = standing->kills,
        [COLUMN_CAPTURES] = standing->captures,
    };
    for (Column column = COLUMN_DEATHS; column < columns_end(scene); column++) {
        canvas_print(canvas, cell_at(at, column), figure, "%d", counts[column]);
    }
    if (standing->is_away) {
        canvas_text(canvas, vec2_moved(at, COLUMN_PING, 0),
                    style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "AWAY");
    } else if (standing->occupant == OCCUPANT_BOT) {
        canvas_print(canvas, vec2_moved(at, COLUMN_PING, 0), aside, "%s BOT",
                     level_text(standing->level).text);
    } else {
        canvas_print(canvas, vec2_moved(at, COLUMN_PING, 0), figure, "%d ms", standing->ping_ms);
    }
}

void scores_draw(Canvas *canvas, const Scene *scene)
{
    const Ranking ranking = ranking_of(scene);
    const int rows = ranking.count < TABLE_ROWS_MAX ? ranking.count : TABLE_ROWS_MAX;
    const vec2s corner = vec2_of(screen_centre(canvas).x - TABLE_WIDTH / 2, TABLE_TOP);

    canvas_panel(canvas, corner, vec2_of(TABLE_WIDTH, TABLE_HEAD + (float)rows * SPACE_ROW),
                 COLOUR_PANEL);
    draw_head(canvas, corner, scene, ranking.count);

    /* Grouped by side where everybody fits; otherwise one side would crowd out the other. */
    const bool is_grouped = rows == ranking.count;
    vec2s at = vec2_moved(corner, 0, TABLE_HEAD);
    for (Team group = TEAM_NONE; group < TEAM_COUNT; group++) {
        for (int row = 0; row < rows; row++) {
            const int place = ranking_place_on_row(&ranking, row, rows);
            const SeatId seat = ranking.seats[place];
            if (group == (is_grouped ? scene->standings[seat].team : TEAM_NONE)) {
                draw_row(canvas, at, scene, place, seat);
                at.y += SPACE_ROW;
            }
        }
    }
}
