#include "client/ui/keycard.h"

#include "client/ui/theme.h"

#define CARD_PADDING 12.0F
#define CARD_ROW 18.0F
#define KEYS_WIDTH_MAX 150.0F
#define MEANING_WIDTH 132.0F
#define REMINDER_OPACITY 0.7F

enum {
    ROWS_MAX = 18,
};

typedef struct Row {
    Label keys;
    const char *meaning;
} Row;

typedef struct Card {
    int count;
    Row rows[ROWS_MAX];
} Card;

static void add(Card *card, Label keys, const char *meaning)
{
    card->rows[card->count++] = (Row){keys, meaning};
}

static Card essentials(Prompts prompts, bool has_missiles)
{
    Card card = {0};
    add(&card, prompt_for_steering(prompts), "steer");
    add(&card, prompt_for(prompts, ACTION_FIRE), "gun");
    if (has_missiles) {
        add(&card, prompt_for(prompts, ACTION_LAUNCH), "missile, once locked");
        add(&card, prompt_for(prompts, ACTION_FLARE), "flare");
    }
    add(&card, prompt_for_pair(prompts, ACTION_THROTTLE_UP, ACTION_THROTTLE_DOWN),
        "faster, slower");
    return card;
}

static void draw_card(Canvas *canvas, const Card *card, float opacity)
{
    const TextStyle keys =
        style_name(TYPE_SMALL, colour_faded(COLOUR_OWN, opacity), ALIGN_LEFT, KEYS_WIDTH_MAX);
    const TextStyle meaning =
        style_label(TYPE_SMALL, colour_faded(COLOUR_INK, opacity), ALIGN_LEFT);

    float column = 0;
    for (int i = 0; i < card->count; i++) {
        const float width = canvas_text_width(canvas, keys, card->rows[i].keys.text);
        column = greater(column, width + CARD_PADDING);
    }

    const vec2s size =
        vec2_of(column + MEANING_WIDTH + 2 * CARD_PADDING, (float)(card->count + 1) * CARD_ROW);
    const vec2s corner = vec2_of(SPACE_MARGIN, canvas_size(canvas).y - SPACE_MARGIN - size.y);
    canvas_panel(canvas, corner, size, colour_faded(COLOUR_PANEL, opacity));
    for (int i = 0; i < card->count; i++) {
        const vec2s at = vec2_moved(corner, CARD_PADDING, (float)(i + 1) * CARD_ROW);
        canvas_text(canvas, at, keys, card->rows[i].keys.text);
        canvas_text(canvas, vec2_moved(at, column, 0), meaning, card->rows[i].meaning);
    }
}

void keycard_draw_brief(Canvas *canvas, Prompts prompts, bool has_missiles, float opacity)
{
    const Label more = prompt_for(prompts, ACTION_KEYS);
    if (opacity <= 0) {
        const Colour faint = colour_faded(COLOUR_INK, REMINDER_OPACITY);
        canvas_print(canvas, vec2_of(SPACE_MARGIN, canvas_size(canvas).y - SPACE_MARGIN),
                     style_name(TYPE_SMALL, faint, ALIGN_LEFT, KEYS_WIDTH_MAX + MEANING_WIDTH),
                     "%s  controls", more.text);
        return;
    }

    Card card = essentials(prompts, has_missiles);
    add(&card, more, "more controls");
    add(&card, prompt_for(prompts, ACTION_PAUSE), "menu");
    draw_card(canvas, &card, opacity);
}

void keycard_draw_radio(Canvas *canvas, Prompts prompts, const Radio *radio)
{
    const bool is_by_pad = prompts.family == FAMILY_GAMEPAD;
    Card card = {0};
    for (int i = 0; i < QUICK_MESSAGE_COUNT; i++) {
        const char digit[] = {(char)('1' + i), '\0'};
        Label keys = {""};
        if (!is_by_pad || i == radio->chosen) {
            SDL_snprintf(keys.text, sizeof keys.text, "%s  %s", is_by_pad ? "D-pad right" : digit,
                         QUICK_MESSAGES[i].is_for_team ? "team" : "all");
        }
        add(&card, keys, QUICK_MESSAGES[i].words.text);
    }
    add(&card, is_by_pad ? (Label){"D-pad left"} : prompt_for(prompts, ACTION_RADIO),
        "say nothing");
    draw_card(canvas, &card, 1);
}

void keycard_draw_full(Canvas *canvas, Prompts prompts, bool has_missiles)
{
    Card card = essentials(prompts, has_missiles);
    add(&card, prompt_for(prompts, ACTION_NEXT_TARGET), "next target");
    add(&card, prompt_for(prompts, ACTION_LOOK_AT_TARGET), "look at the target");
    add(&card, prompt_for(prompts, ACTION_FREE_LOOK), "look round");
    add(&card, prompt_for(prompts, ACTION_ZOOM), "zoom");
    add(&card, prompt_for(prompts, ACTION_CAMERA), "cockpit");
    add(&card, prompt_for(prompts, ACTION_REWIND), "rewind, when solo");
    add(&card, prompt_for(prompts, ACTION_PICKER), "choose an aircraft");
    add(&card, prompt_for(prompts, ACTION_SCORES), "scores");
    add(&card, prompt_for(prompts, ACTION_NETWORK), "network");
    add(&card, prompt_for_pair(prompts, ACTION_CHAT, ACTION_TEAM_CHAT), "chat, team chat");
    add(&card, prompt_for(prompts, ACTION_RADIO), "quick messages");
    add(&card, prompt_for(prompts, ACTION_KEYS), "hide this");
    add(&card, prompt_for(prompts, ACTION_PAUSE), "menu, all controls");
    draw_card(canvas, &card, 1);
}
