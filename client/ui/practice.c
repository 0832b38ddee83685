#include "client/ui/practice.h"

#include "client/ui/phrase.h"
#include "client/ui/theme.h"

#define BADGE_HEIGHT 20.0F /* along the top edge, above the notices */
#define COUNT_RISE 170.0F  /* from the middle, clear of the sight */
#define COUNT_WIDTH 300.0F
#define COUNT_HEIGHT 84.0F
#define FIGURE_DROP 30.0F
#define WORDS_DROP 66.0F

void practice_draw_badge(Canvas *canvas, Prompts prompts, bool can_retry)
{
    const Phrase retry = phrase_of("  ·  %s retries", prompt_for(prompts, ACTION_RETRY).text);
    const Phrase words =
        phrase_of("Practice, not rated  ·  %s rewinds%s", prompt_for(prompts, ACTION_REWIND).text,
                  can_retry ? retry.text : "");
    const TextStyle style = style_name(TYPE_SMALL, COLOUR_CAUTION, ALIGN_CENTRE, 0);
    const vec2s at = vec2_of(screen_centre(canvas).x, BADGE_HEIGHT / 2);
    const Box box = box_around(at, canvas_text_width(canvas, style, words.text) / 2 + SPACE_GAP,
                               BADGE_HEIGHT / 2);
    canvas_panel(canvas, box.least, glms_vec2_sub(box.most, box.least), COLOUR_PANEL);
    canvas_text(canvas, at, style, words.text);
}

void practice_draw_countdown(Canvas *canvas, float left_s)
{
    const vec2s top = vec2_moved(screen_centre(canvas), 0, -COUNT_RISE);
    canvas_panel(canvas, vec2_moved(top, -COUNT_WIDTH / 2, 0), vec2_of(COUNT_WIDTH, COUNT_HEIGHT),
                 COLOUR_PANEL);
    canvas_print(canvas, vec2_moved(top, 0, FIGURE_DROP),
                 style_label(TYPE_TITLE, COLOUR_OWN, ALIGN_CENTRE), "%d", whole_s(left_s));
    canvas_text(canvas, vec2_moved(top, 0, WORDS_DROP),
                style_label(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE), "You have the controls");
}
