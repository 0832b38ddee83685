#include "client/ui/network.h"

#include "client/ui/theme.h"

#define PANEL_TOP 176.0F /* under the summary */
#define PANEL_WIDTH 164.0F
#define PANEL_PADDING 12.0F
#define PANEL_ROW 20.0F
#define FIGURE_MAX 9999.0F

typedef struct Reading {
    const char *title;
    float figure;
    const char *unit;
    float poor_from;
    bool needs_jet;
} Reading;

void network_draw(Canvas *canvas, const Scene *scene)
{
    const NetworkFigures *network = &scene->network;
    const bool is_spectator = scene_is_spectated(scene);
    const float ping_ms =
        is_spectator ? 1000 * network->ping_s : (float)scene_own_standing(scene).ping_ms;
    const Reading readings[] = {
        {"PING", ping_ms, "ms", 150, false},
        {"LOSS", 100 * network->loss, "%", 5, false},
        {"BUFFER", 1000 * network->interpolation_delay_s, "ms", 200, false},
        {"CORRECTIONS", 100 * network->corrected, "%", 25, true},
        {"LARGEST", 100 * network->correction_m, "cm", 100, true},
    };
    const int count = sizeof readings / sizeof readings[0];

    /* A spectator has a bot's thoughts on the left, and no radar. */
    const vec2s size = vec2_of(PANEL_WIDTH, (float)(count + 1) * PANEL_ROW);
    const vec2s corner = is_spectator ? vec2_moved(glms_vec2_sub(canvas_size(canvas), size),
                                                   -SPACE_MARGIN, -SPACE_MARGIN - SPACE_ROW)
                                      : vec2_of(SPACE_MARGIN, PANEL_TOP);
    canvas_panel(canvas, corner, size, COLOUR_PANEL);

    for (int i = 0; i < count; i++) {
        const Reading *reading = &readings[i];
        const vec2s at = vec2_moved(corner, PANEL_PADDING, (float)(i + 1) * PANEL_ROW);
        const vec2s end = vec2_moved(at, PANEL_WIDTH - 2 * PANEL_PADDING, 0);
        const Colour colour = reading->figure < reading->poor_from ? COLOUR_INK : COLOUR_CAUTION;
        const TextStyle figure = style_label(TYPE_SMALL, colour, ALIGN_RIGHT);

        canvas_text(canvas, at, style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT), reading->title);
        if (reading->needs_jet && is_spectator) {
            canvas_text(canvas, end, figure, "-");
        } else {
            canvas_print(canvas, end, figure, "%.0f %s",
                         (double)lesser(reading->figure, FIGURE_MAX), reading->unit);
        }
    }
}
