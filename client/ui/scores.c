#include "client/ui/scores.h"

#include "client/ui/ranking.h"
#include "client/ui/theme.h"

#define FEED_NAME_WIDTH 130.0F
#define FEED_FADES_S 6.0F
#define FEED_GONE_S 7.0F

#define TABLE_TOP 176.0F
#define TABLE_WIDTH 600.0F
#define TABLE_HEAD 76.0F
#define TABLE_NAME_WIDTH 250.0F

/* From the table's left edge. */
#define COLUMN_PLACE 44.0F
#define COLUMN_NAME 60.0F
#define COLUMN_KILLS 420.0F
#define COLUMN_DEATHS 500.0F
#define COLUMN_PING (TABLE_WIDTH - SPACE_MARGIN)

enum {
    TABLE_ROWS_MAX = 17,
    SECONDS_PER_MINUTE = 60,
};

static const char *const MODE_TITLES[MODE_COUNT] = {
    [MODE_FFA] = "FREE FOR ALL", [MODE_ELIMINATION] = "ELIMINATION", [MODE_DUEL] = "DUEL",
    [MODE_TEAMS] = "TEAMS",      [MODE_CTF] = "CAPTURE THE FLAG",
};

static int survivors(const Scene *scene, const Ranking *ranking)
{
    int count = 0;
    for (int place = 0; place < ranking->count; place++) {
        count += !scene->standings[ranking->seats[place]].eliminated;
    }
    return count;
}

void scores_draw_summary(Canvas *canvas, const Scene *scene)
{
    const TextStyle small = style_label(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT);
    const TextStyle large = style_label(TYPE_LARGE, COLOUR_INK, ALIGN_LEFT);
    vec2s at = vec2_of(SPACE_MARGIN, SPACE_MARGIN + TYPE_SMALL / 2);

    const float title_width = canvas_text(canvas, at, small, MODE_TITLES[scene->match.mode]);
    if (scene->match.phase == PHASE_PLAY) {
        const int left_s = (int)ceilf(greater(scene->phase_left_s, 0));
        canvas_print(canvas, vec2_moved(at, title_width + SPACE_GAP, 0),
                     style_label(TYPE_SMALL, COLOUR_OWN, ALIGN_LEFT), "%d:%02d",
                     left_s / SECONDS_PER_MINUTE, left_s % SECONDS_PER_MINUTE);
    }

    const Ranking ranking = ranking_of(scene);
    at.y += SPACE_ROW;
    if (scene->match.score_limit == 0) {
        canvas_print(canvas, at, large, "%d of %d flying", survivors(scene, &ranking),
                     ranking.count);
    } else if (ranking.own_place >= 0) {
        canvas_print(canvas, at, large, "%d of %d kills", scene->standings[scene->view.seat].kills,
                     scene->match.score_limit);
        const int most = scene->standings[ranking.seats[0]].kills;
        if (most > 0) {
            canvas_print(canvas, vec2_moved(at, 0, SPACE_ROW), small,
                         ranking.own_place == 0 ? "You lead with %d" : "The leader has %d", most);
        }
    }
}

/* Feed lines are set from the right. Each word moves `at` to the left of itself. */
static void put_name(Canvas *canvas, vec2s *at, const Name *name, bool own, float opacity)
{
    const Colour colour = colour_faded(own ? COLOUR_OWN : COLOUR_INK, opacity);
    const TextStyle style = style_name(TYPE_SMALL, colour, ALIGN_RIGHT, FEED_NAME_WIDTH);
    at->x -= canvas_text(canvas, *at, style, name->text) + SPACE_GAP;
}

static void put_verb(Canvas *canvas, vec2s *at, const char *verb, float opacity)
{
    const TextStyle style =
        style_label(TYPE_SMALL, colour_faded(COLOUR_CAUTION, opacity), ALIGN_RIGHT);
    at->x -= canvas_text(canvas, *at, style, verb) + SPACE_GAP;
}

void scores_draw_feed(Canvas *canvas, const Scene *scene)
{
    static const char *const ALONE[DEATH_CAUSE_COUNT] = {
        [DEATH_GUNS] = "was shot down",      [DEATH_CRASH] = "crashed",
        [DEATH_BOUNDARY] = "left the arena", [DEATH_MISSILE] = "was shot down",
        [DEATH_COLLISION] = "collided",
    };

    for (int i = 0; i < scene->feed_count; i++) {
        const FeedEntry *entry = &scene->feed[i];
        const Kill *kill = &entry->kill;
        const SeatId own = scene->view.seat;
        const float opacity = ramp(entry->age_s, FEED_GONE_S, FEED_FADES_S);
        vec2s at = vec2_of(canvas_size(canvas).x - SPACE_MARGIN,
                           SPACE_MARGIN + TYPE_SMALL / 2 + (float)i * (TYPE_SMALL + SPACE_GAP));

        if (kill->killer == NO_SEAT) {
            put_verb(canvas, &at, ALONE[kill->cause], opacity);
            put_name(canvas, &at, &entry->victim, kill->victim == own, opacity);
        } else {
            put_name(canvas, &at, &entry->victim, kill->victim == own, opacity);
            put_verb(canvas, &at, kill->cause == DEATH_GUNS ? "shot down" : "drove down", opacity);
            put_name(canvas, &at, &entry->killer, kill->killer == own, opacity);
        }
    }
}

static void draw_head(Canvas *canvas, vec2s corner, const Scene *scene, int pilots)
{
    const TextStyle left = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT);
    const TextStyle right = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT);

    const vec2s title = vec2_moved(corner, SPACE_MARGIN, SPACE_ROW);
    canvas_text(canvas, title, style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, COLUMN_KILLS),
                scene->server_name.text);
    canvas_print(canvas, vec2_of(corner.x + COLUMN_PING, title.y), right, "%d in the match",
                 pilots);

    const vec2s row = vec2_moved(corner, 0, TABLE_HEAD - SPACE_ROW);
    canvas_text(canvas, vec2_moved(row, COLUMN_NAME, 0), left, "PILOT");
    canvas_text(canvas, vec2_moved(row, COLUMN_KILLS, 0), right, "KILLS");
    canvas_text(canvas, vec2_moved(row, COLUMN_DEATHS, 0), right, "DEATHS");
    canvas_text(canvas, vec2_moved(row, COLUMN_PING, 0), right, "PING");
}

static void draw_row(Canvas *canvas, vec2s at, int place, const Standing *standing, bool own)
{
    if (own) {
        canvas_panel(canvas, vec2_moved(at, 0, -SPACE_ROW / 2), vec2_of(TABLE_WIDTH, SPACE_ROW),
                     colour_faded(COLOUR_OWN, 0.16F));
    }

    const float opacity = standing->eliminated ? 0.5F : 1;
    const Colour colour = colour_faded(own ? COLOUR_OWN : COLOUR_INK, opacity);
    const TextStyle figure = style_label(TYPE_BODY, colour, ALIGN_RIGHT);
    const TextStyle aside = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT);

    canvas_print(canvas, vec2_moved(at, COLUMN_PLACE, 0), aside, "%d", place + 1);
    canvas_text(canvas, vec2_moved(at, COLUMN_NAME, 0),
                style_name(TYPE_BODY, colour, ALIGN_LEFT, TABLE_NAME_WIDTH), standing->name.text);
    if (standing->eliminated) {
        canvas_text(canvas, vec2_moved(at, COLUMN_NAME + TABLE_NAME_WIDTH + SPACE_GAP, 0),
                    style_label(TYPE_SMALL, COLOUR_FOE, ALIGN_LEFT), "OUT");
    }

    canvas_print(canvas, vec2_moved(at, COLUMN_KILLS, 0), figure, "%d", standing->kills);
    canvas_print(canvas, vec2_moved(at, COLUMN_DEATHS, 0), figure, "%d", standing->deaths);
    if (standing->occupant == OCCUPANT_BOT) {
        canvas_text(canvas, vec2_moved(at, COLUMN_PING, 0), aside, "BOT");
    } else {
        canvas_print(canvas, vec2_moved(at, COLUMN_PING, 0), figure, "%d ms", standing->ping_ms);
    }
}

void scores_draw_table(Canvas *canvas, const Scene *scene)
{
    const Ranking ranking = ranking_of(scene);
    const int rows = ranking.count < TABLE_ROWS_MAX ? ranking.count : TABLE_ROWS_MAX;
    const vec2s corner = vec2_of(screen_centre(canvas).x - TABLE_WIDTH / 2, TABLE_TOP);

    canvas_panel(canvas, corner, vec2_of(TABLE_WIDTH, TABLE_HEAD + (float)rows * SPACE_ROW),
                 COLOUR_PANEL);
    draw_head(canvas, corner, scene, ranking.count);
    for (int row = 0; row < rows; row++) {
        const int place = ranking_place_on_row(&ranking, row, rows);
        draw_row(canvas, vec2_moved(corner, 0, TABLE_HEAD + (float)row * SPACE_ROW), place,
                 &scene->standings[ranking.seats[place]], place == ranking.own_place);
    }
}
