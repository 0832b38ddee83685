#include "client/ui/keycard.h"

#include "client/input/bindings.h"
#include "client/ui/theme.h"

#define CARD_WIDTH 300.0F
#define CARD_ROW 20.0F
#define MEANING_COLUMN 140.0F

typedef struct CardRow {
    const char *mouse; /* or NULL */
    Action keys[2];
    const char *meaning;
    bool needs_missiles;
} CardRow;

static const CardRow ROWS[] = {
    {"Mouse", {NO_ACTION, NO_ACTION}, "point the way", false},
    {"Click", {ACTION_FIRE, NO_ACTION}, "fire at the diamond", false},
    {"Right click", {ACTION_LAUNCH, NO_ACTION}, "missile, once locked", true},
    {"Wheel click", {ACTION_FLARE, NO_ACTION}, "flare", true},
    {NULL, {ACTION_THROTTLE_UP, ACTION_THROTTLE_DOWN}, "faster, slower", false},
    {NULL, {ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT}, "roll", false},
    {NULL, {ACTION_NOSE_UP, ACTION_NOSE_DOWN}, "pull, push", false},
    {NULL, {ACTION_RUDDER_LEFT, ACTION_RUDDER_RIGHT}, "rudder", false},
    {NULL, {ACTION_PICKER, NO_ACTION}, "choose an aircraft", false},
    {NULL, {ACTION_SCORES, NO_ACTION}, "scores", false},
    {NULL, {ACTION_KEYS, NO_ACTION}, "show or hide this", false},
    {NULL, {ACTION_LEAVE, NO_ACTION}, "free the mouse, quit", false},
};

enum {
    ROW_COUNT = sizeof ROWS / sizeof ROWS[0],
};

static void draw_row(Canvas *canvas, vec2s at, const CardRow *row, float opacity)
{
    const TextStyle key = style_name(TYPE_SMALL, colour_faded(COLOUR_OWN, opacity), ALIGN_LEFT, 0);
    canvas_text(canvas, vec2_moved(at, MEANING_COLUMN - SPACE_MARGIN, 0),
                style_label(TYPE_SMALL, colour_faded(COLOUR_INK, opacity), ALIGN_LEFT),
                row->meaning);

    if (row->mouse != NULL) {
        at.x += canvas_text(canvas, at, key, row->mouse);
    }
    for (int i = 0; i < 2 && row->keys[i] != NO_ACTION; i++) {
        const bool follows = i > 0 || row->mouse != NULL;
        at.x += canvas_print(canvas, at, key, "%s%s", follows ? ", " : "",
                             bindings_key_name(row->keys[i]));
    }
}

void keycard_draw(Canvas *canvas, bool has_missiles, float opacity)
{
    const float bottom = canvas_size(canvas).y - SPACE_MARGIN;
    if (opacity <= 0) {
        canvas_print(canvas, vec2_of(SPACE_MARGIN, bottom),
                     style_name(TYPE_SMALL, colour_faded(COLOUR_INK, 0.7F), ALIGN_LEFT, 0),
                     "%s  controls", bindings_key_name(ACTION_KEYS));
        return;
    }

    const CardRow *shown[ROW_COUNT];
    int count = 0;
    for (int i = 0; i < ROW_COUNT; i++) {
        if (has_missiles || !ROWS[i].needs_missiles) {
            shown[count++] = &ROWS[i];
        }
    }

    const vec2s size = vec2_of(CARD_WIDTH, (float)(count + 1) * CARD_ROW);
    const vec2s corner = vec2_of(SPACE_MARGIN, bottom - size.y);
    canvas_panel(canvas, corner, size, colour_faded(COLOUR_PANEL, opacity));
    for (int i = 0; i < count; i++) {
        draw_row(canvas, vec2_moved(corner, SPACE_MARGIN, (float)(i + 1) * CARD_ROW), shown[i],
                 opacity);
    }
}
