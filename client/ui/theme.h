/* The type scale and the measures that every screen shares, in the canvas's units. */
#ifndef CLIENT_UI_THEME_H
#define CLIENT_UI_THEME_H

#include "client/render/canvas.h"

#define TYPE_TINY 11.0F
#define TYPE_SMALL 13.0F
#define TYPE_BODY 16.0F
#define TYPE_LARGE 24.0F
#define TYPE_TITLE 36.0F

#define STROKE_FINE 1.5F
#define STROKE_BOLD 2.5F
#define STROKE_GAUGE 5.0F

#define SPACE_MARGIN 20.0F /* from the edge of the screen or of a panel */
#define SPACE_GAP 8.0F
#define SPACE_ROW 24.0F

/* The game's own words and figures. */
static inline TextStyle style_label(float size, Colour colour, Align align)
{
    return (TextStyle){size, colour, align, FACE_INSTRUMENT, 0};
}

/* Text that people typed, which may be in any alphabet and of any width. */
static inline TextStyle style_name(float size, Colour colour, Align align, float width_max)
{
    return (TextStyle){size, colour, align, FACE_NAME, width_max};
}

static inline vec2s screen_centre(const Canvas *canvas)
{
    return glms_vec2_scale(canvas_size(canvas), 0.5F);
}

/* How far from the middle to put what rings the sight, as a share of the usual distance. A larger
 * HUD has larger lettering, but no more screen to spread over. */
static inline float screen_spread(const Canvas *canvas)
{
    const vec2s size = canvas_size(canvas);
    return lesser(lesser(size.x / CANVAS_WIDTH_MIN, size.y / CANVAS_HEIGHT_MIN), 1);
}

/* The empty part of a meter. It must show against a panel and against the sky. */
static inline Colour track_colour(void)
{
    return colour_faded(glms_vec4_lerp(COLOUR_PANEL, COLOUR_MUTED, 0.45F), 0.6F);
}

/* A bar that fills from the left. */
static inline void draw_meter(Canvas *canvas, vec2s start, float width, float level, Colour colour)
{
    canvas_line(canvas, start, vec2_moved(start, width, 0), STROKE_GAUGE, track_colour());
    if (level > 0) {
        canvas_line(canvas, start, vec2_moved(start, width * level, 0), STROKE_GAUGE, colour);
    }
}

/* Paler than the side's paint, which as lettering would be lost against the sky. */
static inline Colour side_ink(Team team)
{
    return glms_vec4_lerp(colour_of_side(team), COLOUR_INK, 0.4F);
}

static inline const char *side_title(Team team)
{
    return team == TEAM_RED ? "RED" : "BLUE";
}

/* For a countdown, which reads 1 until it is over. */
static inline int whole_s(float seconds)
{
    return (int)ceilf(greater(seconds, 0));
}

#endif
