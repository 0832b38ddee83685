#include "client/ui/poll_card.h"

#include "client/ui/theme.h"

#define PADDING 10.0F
#define INNER_WIDTH (POLL_CARD_WIDTH - 2 * PADDING)
#define ROW 19.0F
#define CLOCK_WIDTH 40.0F

enum {
    SECONDS_SHOWN_MAX = 99,
};

Phrase poll_question(const Poll *poll)
{
    static const char *const OPENINGS[MOTION_COUNT] = {
        [MOTION_NONE] = "",          [MOTION_MAP] = "New map:",
        [MOTION_MODE] = "New mode:", [MOTION_SKILL] = "Bot skill:",
        [MOTION_KICK] = "Kick",
    };
    return phrase_of("%s %s?", OPENINGS[poll->kind], poll->subject.text);
}

static void draw_answer(Canvas *canvas, vec2s at, Action answer, const Poll *poll, Prompts prompts)
{
    const bool is_yes = answer == ACTION_VOTE_YES;
    const float used =
        SPACE_GAP + canvas_print(canvas, at, style_label(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT),
                                 "%s %d", is_yes ? "Yes" : "No", is_yes ? poll->yes : poll->no);
    if (poll->awaits_ballot && prompts.bindings != NULL) {
        canvas_text(canvas, vec2_moved(at, INNER_WIDTH, 0),
                    style_name(TYPE_SMALL, COLOUR_OWN, ALIGN_RIGHT, INNER_WIDTH - used),
                    prompt_for(prompts, answer).text);
    }
}

void poll_card_draw(Canvas *canvas, const Scene *scene, vec2s corner, Prompts prompts)
{
    const Poll *poll = &scene->society.poll;
    if (poll->kind == MOTION_NONE) {
        return;
    }
    canvas_panel(canvas, corner, vec2_of(POLL_CARD_WIDTH, POLL_CARD_HEIGHT), COLOUR_PANEL);

    vec2s at = vec2_moved(corner, PADDING, PADDING + TYPE_TINY / 2);
    canvas_print(canvas, at,
                 style_name(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, INNER_WIDTH - CLOCK_WIDTH),
                 "VOTE by %s", poll->caller.text);
    canvas_print(canvas, vec2_moved(at, INNER_WIDTH, 0),
                 style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "%d s",
                 whole_s(lesser(scene->society.poll_left_s, SECONDS_SHOWN_MAX)));

    at.y += ROW;
    canvas_text(canvas, at, style_name(TYPE_SMALL, COLOUR_CAUTION, ALIGN_LEFT, INNER_WIDTH),
                poll_question(poll).text);

    at.y += ROW;
    const TextStyle goal = style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_RIGHT);
    const float used =
        canvas_print(canvas, vec2_moved(at, INNER_WIDTH, 0), goal, "%d needed", poll->needed);
    draw_meter(canvas, at, INNER_WIDTH - used - SPACE_GAP,
               ramp(poll->yes, 0, greater(poll->needed, 1)), COLOUR_OWN);

    draw_answer(canvas, vec2_moved(at, 0, ROW), ACTION_VOTE_YES, poll, prompts);
    draw_answer(canvas, vec2_moved(at, 0, 2 * ROW), ACTION_VOTE_NO, poll, prompts);
}
