#include "client/menu/emblem.h"

#include "client/ui/theme.h"

#define TRAIL_RAD 2.2F
#define TRAIL_GAP_RAD 0.18F

/* As shares of the radius. */
#define JET_NOSE 0.5F
#define JET_TAIL 0.2F
#define JET_HALF_SPAN 0.3F

enum {
    TRAIL_PIECES = 12,
};

static void draw_trail(Canvas *canvas, vec2s centre, float radius, float head_rad, Colour colour)
{
    const float piece_rad = TRAIL_RAD / TRAIL_PIECES;
    for (int piece = 0; piece < TRAIL_PIECES; piece++) {
        const float to_rad = head_rad - TRAIL_GAP_RAD - piece_rad * (float)piece;
        const float strength = 1 - (float)piece / TRAIL_PIECES;
        canvas_arc(canvas, centre, radius, to_rad - piece_rad, to_rad, STROKE_GAUGE * strength,
                   colour_faded(colour, strength));
    }
}

static void draw_jet(Canvas *canvas, vec2s centre, float radius, float angle_rad, Colour colour)
{
    const vec2s at = vec2_around(centre, radius, angle_rad);
    const float heading_rad = angle_rad + GLM_PI_2f;
    const vec2s tail = vec2_around(at, -JET_TAIL * radius, heading_rad);

    /* From the notch of its tail, the whole outline is in sight, so it fills like a convex one. */
    const vec2s dart[] = {
        at,
        vec2_around(tail, JET_HALF_SPAN * radius, angle_rad),
        vec2_around(at, JET_NOSE * radius, heading_rad),
        vec2_around(tail, -JET_HALF_SPAN * radius, angle_rad),
    };
    draw_trail(canvas, centre, radius, angle_rad, colour);
    canvas_fill(canvas, dart, sizeof dart / sizeof dart[0], colour);
}

void emblem_draw(Canvas *canvas, vec2s centre, float radius, float turn_rad)
{
    draw_jet(canvas, centre, radius, turn_rad, COLOUR_OWN);
    draw_jet(canvas, centre, radius, turn_rad + GLM_PIf, COLOUR_FOE);
}
