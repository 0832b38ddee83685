#include "client/ui/keycard.h"

#include "client/ui/theme.h"

#define CARD_WIDTH 300.0F
#define CARD_PADDING 12.0F
#define CARD_ROW 17.0F
#define MEANING_COLUMN 144.0F
#define KEYS_WIDTH (MEANING_COLUMN - SPACE_GAP)
#define REMINDER_OPACITY 0.7F

typedef struct CardRow {
    const char *meaning;
    Action action;
    Action partner; /* or NO_ACTION */
    bool needs_missiles;
} CardRow;

static const CardRow ROWS[] = {
    {"fire", ACTION_FIRE, NO_ACTION, false},
    {"missile, once locked", ACTION_LAUNCH, NO_ACTION, true},
    {"flare", ACTION_FLARE, NO_ACTION, true},
    {"faster, slower", ACTION_THROTTLE_UP, ACTION_THROTTLE_DOWN, false},
    {"next target", ACTION_NEXT_TARGET, NO_ACTION, false},
    {"look at the target", ACTION_LOOK_AT_TARGET, NO_ACTION, false},
    {"look round", ACTION_FREE_LOOK, NO_ACTION, false},
    {"zoom", ACTION_ZOOM, NO_ACTION, false},
    {"cockpit", ACTION_CAMERA, NO_ACTION, false},
    {"choose an aircraft", ACTION_PICKER, NO_ACTION, false},
    {"scores", ACTION_SCORES, NO_ACTION, false},
    {"show or hide this", ACTION_KEYS, NO_ACTION, false},
    {"menu, all controls", ACTION_PAUSE, NO_ACTION, false},
};

enum {
    ROW_COUNT = sizeof ROWS / sizeof ROWS[0],
};

static void draw_row(Canvas *canvas, vec2s at, const char *keys, const char *meaning, float opacity)
{
    canvas_text(canvas, at,
                style_name(TYPE_SMALL, colour_faded(COLOUR_OWN, opacity), ALIGN_LEFT, KEYS_WIDTH),
                keys);
    canvas_text(canvas, vec2_moved(at, MEANING_COLUMN, 0),
                style_label(TYPE_SMALL, colour_faded(COLOUR_INK, opacity), ALIGN_LEFT), meaning);
}

static Label keys_of(const CardRow *row, Prompts prompts)
{
    return row->partner == NO_ACTION ? prompt_for(prompts, row->action)
                                     : prompt_for_pair(prompts, row->action, row->partner);
}

void keycard_draw(Canvas *canvas, Prompts prompts, bool has_missiles, float opacity)
{
    const float bottom = canvas_size(canvas).y - SPACE_MARGIN;
    if (opacity <= 0) {
        const Colour faint = colour_faded(COLOUR_INK, REMINDER_OPACITY);
        canvas_print(canvas, vec2_of(SPACE_MARGIN, bottom),
                     style_name(TYPE_SMALL, faint, ALIGN_LEFT, CARD_WIDTH), "%s  controls",
                     prompt_for(prompts, ACTION_KEYS).text);
        return;
    }

    const CardRow *shown[ROW_COUNT];
    int count = 0;
    for (int i = 0; i < ROW_COUNT; i++) {
        if (has_missiles || !ROWS[i].needs_missiles) {
            shown[count++] = &ROWS[i];
        }
    }

    const vec2s size = vec2_of(CARD_WIDTH, (float)(count + 2) * CARD_ROW);
    const vec2s corner = vec2_of(SPACE_MARGIN, bottom - size.y);
    canvas_panel(canvas, corner, size, colour_faded(COLOUR_PANEL, opacity));

    vec2s at = vec2_moved(corner, CARD_PADDING, CARD_ROW);
    draw_row(canvas, at, prompt_for_steering(prompts).text, "steer", opacity);
    for (int i = 0; i < count; i++) {
        at.y += CARD_ROW;
        draw_row(canvas, at, keys_of(shown[i], prompts).text, shown[i]->meaning, opacity);
    }
}
