#include "client/ui/medal.h"

#include "client/ui/theme.h"

/* As shares of the radius. */
#define CHEVRON_REACH 0.5F
#define CHEVRON_RISE 0.3F
#define CHEVRON_PITCH 0.38F
#define CHEVRON_STROKE 0.17F

#define ENGRAVING_SHARE 0.7F
#define UNWON_OPACITY 0.55F

static const struct {
    const char *title;
    Colour colour;
} LOOKS[MEDAL_COUNT] = {
    [MEDAL_NONE] = {"", {{0.74F, 0.82F, 0.89F, 1}}},
    [MEDAL_BRONZE] = {"BRONZE", {{0.89F, 0.58F, 0.36F, 1}}},
    [MEDAL_SILVER] = {"SILVER", {{0.86F, 0.90F, 0.95F, 1}}},
    [MEDAL_GOLD] = {"GOLD", {{1.00F, 0.83F, 0.25F, 1}}},
};

const char *medal_title(Medal medal)
{
    return LOOKS[medal].title;
}

Colour medal_colour(Medal medal)
{
    return LOOKS[medal].colour;
}

void medal_draw(Canvas *canvas, vec2s centre, float radius, Medal medal)
{
    if (medal == MEDAL_NONE) {
        canvas_ring(canvas, centre, radius, STROKE_FINE, colour_faded(COLOUR_MUTED, UNWON_OPACITY));
        return;
    }

    Colour engraving = glms_vec4_lerp(medal_colour(medal), COLOUR_PANEL, ENGRAVING_SHARE);
    engraving.a = 1;
    canvas_disc(canvas, centre, radius, medal_colour(medal));
    for (int i = 0; i < (int)medal; i++) {
        const float down = CHEVRON_PITCH * ((float)i - (float)(medal - 1) / 2) - CHEVRON_RISE / 2;
        const vec2s tip = vec2_moved(centre, 0, radius * down);
        const vec2s points[] = {
            vec2_moved(tip, -radius * CHEVRON_REACH, radius * CHEVRON_RISE),
            tip,
            vec2_moved(tip, radius * CHEVRON_REACH, radius * CHEVRON_RISE),
        };
        canvas_path(canvas, points, 3, radius * CHEVRON_STROKE, engraving);
    }
}
