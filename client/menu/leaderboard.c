/* The server's best careers, and the player's own. */
#include "client/menu/screens.h"
#include "client/ui/phrase.h"

#define TABLE_WIDTH 1080.0F
#define ROW_HEIGHT 28.0F
#define OWN_TINT 0.16F
#define PERCENT 100.0F

/* From a row's left edge. */
#define RANK_END 56.0F
#define NAME_START 72.0F
#define NAME_WIDTH 230.0F
#define RATING_END 360.0F
#define DOUBT_WIDTH 66.0F
#define COLUMN_PITCH 92.0F

typedef enum Column {
    COLUMN_MATCHES,
    COLUMN_WINS,
    COLUMN_KILLS,
    COLUMN_DEATHS,
    COLUMN_ACCURACY,
    COLUMN_CAPTURES,
    COLUMN_COUNT,
} Column;

static vec2s end_of(Area row, Column column)
{
    const float following = (float)(COLUMN_COUNT - 1 - column);
    return area_left(row, row.size.x - KIT_PADDING - following * COLUMN_PITCH);
}

static void draw_head(Kit *kit)
{
    static const char *const TITLES[COLUMN_COUNT] = {"MATCHES", "WINS",     "KILLS",
                                                     "DEATHS",  "ACCURACY", "CAPTURES"};
    const Area row = kit_row_of_height(kit, SPACE_ROW);
    const TextStyle right = style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT);
    canvas_text(kit->canvas, area_left(row, NAME_START),
                style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT), "PILOT");
    canvas_text(kit->canvas, area_left(row, RATING_END), right, "RATING");
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        canvas_text(kit->canvas, end_of(row, column), right, TITLES[column]);
    }
}

static void draw_career(Kit *kit, const Career *career, const char *name, bool is_own)
{
    Canvas *canvas = kit->canvas;
    const Area row = kit_row_of_height(kit, ROW_HEIGHT);
    const Colour ink = is_own ? COLOUR_OWN : COLOUR_INK;
    if (is_own) {
        canvas_panel(canvas, row.corner, row.size, colour_faded(COLOUR_OWN, OWN_TINT));
    }

    canvas_text(canvas, area_left(row, RANK_END),
                style_words(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT, RANK_END),
                career->rank > 0 ? phrase_of("%u", career->rank).text : "–");
    canvas_text(canvas, area_left(row, NAME_START),
                style_name(TYPE_BODY, ink, ALIGN_LEFT, NAME_WIDTH), name);

    const TextStyle style = style_words(TYPE_BODY, ink, ALIGN_RIGHT, COLUMN_PITCH - SPACE_GAP);
    canvas_print(canvas, area_left(row, RATING_END), style, "%ld", lroundf(career->rating.value));
    canvas_print(canvas, area_left(row, RATING_END + SPACE_GAP),
                 style_words(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, DOUBT_WIDTH), "± %ld",
                 lroundf(2 * career->rating.deviation));

    const Phrase figures[COLUMN_COUNT] = {
        [COLUMN_MATCHES] = phrase_of("%u", career->matches),
        [COLUMN_WINS] = phrase_of("%u", career->wins),
        [COLUMN_KILLS] = phrase_of("%u", career->kills),
        [COLUMN_DEATHS] = phrase_of("%u", career->deaths),
        [COLUMN_ACCURACY] = phrase_of("%ld%%", lroundf(PERCENT * career_accuracy(career))),
        [COLUMN_CAPTURES] = phrase_of("%u", career->captures),
    };
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        canvas_text(canvas, end_of(row, column), style, figures[column].text);
    }
}

void leaderboard_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Society *society = &around->scene->society;
    const Leaderboard *board = &society->leaderboard;
    kit_page_of_width(kit, TABLE_WIDTH, "LEADERBOARD", around->scene->server_name.text);

    draw_head(kit);
    for (int i = 0; i < board->count; i++) {
        const Career *leader = &board->leaders[i];
        draw_career(kit, leader, leader->name.text, leader->rank == board->own.rank);
    }
    if (board->count == 0) {
        kit_paragraph(kit, COLOUR_MUTED, 1, "Nobody has finished a match here yet.");
    }

    /* A server that keeps no careers sends no rating at all. */
    if (board->own.rating.deviation > 0) {
        kit_heading(kit, "YOU");
        draw_career(kit, &board->own, society->own_name.text, true);
        kit_space(kit);
        kit_paragraph(
            kit, COLOUR_MUTED, 1,
            "Your true rating very likely lies within the ±, which narrows as you fight.");
    }

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
