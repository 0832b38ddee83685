#include "client/ui/practice.h"

#include "client/ui/phrase.h"
#include "client/ui/theme.h"
#include "client/ui/wrapping.h"

#define BADGE_HEIGHT 20.0F /* along the top edge, above the notices */
#define COUNT_TOP 148.0F   /* under the alarm of a missile, and above a foe ahead */
#define COUNT_WIDTH 300.0F
#define COUNT_HEIGHT 84.0F
#define FIGURE_DROP 30.0F
#define WORDS_DROP 66.0F
#define ADVICE_TOP 170.0F
#define ADVICE_WIDTH 250.0F
#define ADVICE_PITCH 19.0F

static void draw_badge(Canvas *canvas, Prompts prompts, bool can_retry)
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

static void draw_countdown(Canvas *canvas, float left_s)
{
    const vec2s top = vec2_of(screen_centre(canvas).x, COUNT_TOP);
    canvas_panel(canvas, vec2_moved(top, -COUNT_WIDTH / 2, 0), vec2_of(COUNT_WIDTH, COUNT_HEIGHT),
                 COLOUR_PANEL);
    canvas_print(canvas, vec2_moved(top, 0, FIGURE_DROP),
                 style_label(TYPE_TITLE, COLOUR_OWN, ALIGN_CENTRE), "%d", whole_s(left_s));
    canvas_text(canvas, vec2_moved(top, 0, WORDS_DROP),
                style_label(TYPE_BODY, COLOUR_INK, ALIGN_CENTRE), "You have the controls");
}

static void draw_advice(Canvas *canvas, const char *advice)
{
    const TextStyle style = style_name(TYPE_SMALL, COLOUR_CAUTION, ALIGN_LEFT, ADVICE_WIDTH);
    for (int row = 0; *advice != '\0'; row++) {
        const vec2s at = vec2_of(SPACE_MARGIN, ADVICE_TOP + (float)row * ADVICE_PITCH);
        const TextLine line = wrapping_take_line(canvas, style, &advice);
        canvas_panel(canvas, vec2_moved(at, -SPACE_GAP, -ADVICE_PITCH / 2),
                     vec2_of(ADVICE_WIDTH + 2 * SPACE_GAP, ADVICE_PITCH), COLOUR_PANEL);
        canvas_text(canvas, at, style, line.text);
    }
}

void practice_draw(Canvas *canvas, const Practice *practice)
{
    draw_badge(canvas, practice->prompts, practice->can_retry);
    draw_advice(canvas, practice->advice);
    if (practice->count_s > 0) {
        draw_countdown(canvas, practice->count_s);
    }
}
