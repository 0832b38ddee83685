#include "client/menu/emblem.h"

#include "client/ui/theme.h"

#define TRAIL_RAD 3.9F
#define TRAIL_GAP_RAD 0.55F

/* As shares of the radius. */
#define JET_ORBIT 0.52F
#define TRAIL_ORBIT 0.6F /* where it begins */
#define JET_HALF_LENGTH 0.42F

enum {
    TRAIL_PIECES = 24,
};

/* The right half of a fuselage, a wing and a tailplane: x ahead, in half lengths of the jet. */
static const vec2s PLANFORM[][3] = {
    {{{1, 0}}, {{-0.8F, 0.22F}}, {{-0.8F, 0}}},
    {{{0.45F, 0}}, {{-0.45F, 0.8F}}, {{-0.35F, 0}}},
    {{{-0.4F, 0}}, {{-1, 0.42F}}, {{-0.85F, 0}}},
};

static vec2s trail_point(vec2s centre, float radius, float jet_rad, int piece)
{
    const float age = (float)piece / TRAIL_PIECES;
    return vec2_around(centre, radius * mix(TRAIL_ORBIT, 1, age),
                       jet_rad - TRAIL_GAP_RAD - TRAIL_RAD * age);
}

static void draw_trail(Canvas *canvas, vec2s centre, float radius, float jet_rad, Colour colour)
{
    for (int piece = 0; piece < TRAIL_PIECES; piece++) {
        const float strength = 1 - (float)piece / TRAIL_PIECES;
        canvas_line(canvas, trail_point(centre, radius, jet_rad, piece),
                    trail_point(centre, radius, jet_rad, piece + 1), STROKE_BOLD,
                    colour_faded(colour, strength));
    }
}

static void draw_jet(Canvas *canvas, vec2s centre, float radius, float jet_rad, Colour colour)
{
    const vec2s at = vec2_around(centre, radius * JET_ORBIT, jet_rad);
    const float size = radius * JET_HALF_LENGTH;
    draw_trail(canvas, centre, radius, jet_rad, colour);

    for (size_t part = 0; part < sizeof PLANFORM / sizeof PLANFORM[0]; part++) {
        for (int side = -1; side <= 1; side += 2) {
            vec2s corners[3];
            for (int i = 0; i < 3; i++) {
                const vec2s point = PLANFORM[part][i];
                const vec2s along = vec2_around(at, size * point.x, jet_rad + GLM_PI_2f);
                corners[i] = vec2_around(along, size * point.y * (float)side, jet_rad);
            }
            canvas_fill(canvas, corners, 3, colour);
        }
    }
}

void emblem_draw(Canvas *canvas, vec2s centre, float radius, float turn_rad)
{
    draw_jet(canvas, centre, radius, turn_rad, COLOUR_OWN);
    draw_jet(canvas, centre, radius, turn_rad + GLM_PIf, COLOUR_FOE);
}
