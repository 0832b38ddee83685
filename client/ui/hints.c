#include "client/ui/hints.h"

#include "client/ui/theme.h"

#define SHOWN_S 2.5F
#define URGENT_SHOWN_S 1.5F /* by then the moment for it has passed */
#define FADE_S 0.3F

/* From the middle: beyond the ring of arrows and the missile's arc, and above the health. */
#define DROP 232.0F
#define HALF_HEIGHT 15.0F
#define WORDS_WIDTH_MAX 420.0F
#define URGENT_TYPE 20.0F
#define BAR_WIDTH 4.0F

void hints_draw(Canvas *canvas, const Scene *scene)
{
    const Counsel *counsel = &scene->counsel;
    const Hint *hint = &counsel->hint;
    const float shown_s = hint->is_urgent ? URGENT_SHOWN_S : SHOWN_S;
    const float opacity =
        ramp((float)(scene->time_s - counsel->hinted_s), shown_s + FADE_S, shown_s);
    if (hint->words.text[0] == '\0' || opacity == 0 || !canvas_preferences(canvas)->hints) {
        return;
    }

    const Colour accent = colour_faded(hint->is_urgent ? COLOUR_CAUTION : COLOUR_OWN, opacity);
    const TextStyle style = hint->is_urgent
                                ? style_name(URGENT_TYPE, accent, ALIGN_CENTRE, WORDS_WIDTH_MAX)
                                : style_name(TYPE_BODY, colour_faded(COLOUR_INK, opacity),
                                             ALIGN_CENTRE, WORDS_WIDTH_MAX);
    const float width = lesser(canvas_text_width(canvas, style, hint->words.text), WORDS_WIDTH_MAX);
    const vec2s at = vec2_moved(screen_centre(canvas), 0, DROP * screen_spread(canvas));
    const Box box = box_around(at, width / 2 + TYPE_BODY, HALF_HEIGHT);
    if (!canvas_is_clear(canvas, box)) {
        return;
    }

    canvas_use_layer(canvas, LAYER_BENEATH);
    canvas_panel(canvas, box.least, glms_vec2_sub(box.most, box.least),
                 colour_faded(COLOUR_PANEL, opacity));
    canvas_panel(canvas, box.least, vec2_of(BAR_WIDTH, 2 * HALF_HEIGHT), accent);
    canvas_text(canvas, at, style, hint->words.text);
    canvas_use_layer(canvas, LAYER_USUAL);
}
