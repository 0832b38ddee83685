/* Flat drawing over the world: lines, panels and text, gathered and drawn together.
 * Its units run right and down from the top left, and grow with the window. */
#ifndef CLIENT_RENDER_CANVAS_H
#define CLIENT_RENDER_CANVAS_H

#include "client/render/claims.h"
#include "client/render/glyphs.h"
#include "client/render/palette.h"
#include "client/settings/preferences.h"

/* Whatever the window's shape, the canvas is at least this large, until it is magnified. */
#define CANVAS_WIDTH_MIN 1120.0F
#define CANVAS_HEIGHT_MIN 720.0F

typedef struct Canvas Canvas;

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

/* Within a layer, what is drawn later lies on top. */
typedef enum Layer {
    LAYER_BENEATH,
    LAYER_USUAL,
    LAYER_COUNT,
} Layer;

typedef struct TextStyle {
    float size;
    Colour colour;
    Align align;
    Face face;
    float width_max; /* longer text ends in an ellipsis; 0 for no limit */
} TextStyle;

static inline vec2s vec2_of(float x, float y)
{
    return (vec2s){{x, y}};
}

static inline vec2s vec2_moved(vec2s point, float right, float down)
{
    return vec2_of(point.x + right, point.y + down);
}

/* Angles run clockwise from the right. */
static inline vec2s vec2_around(vec2s centre, float radius, float angle_rad)
{
    return vec2_moved(centre, radius * cosf(angle_rad), radius * sinf(angle_rad));
}

/* NULL on failure. */
Canvas *canvas_create(Error *error);
void canvas_destroy(Canvas *canvas);

void canvas_begin(Canvas *canvas, int width_px, int height_px);
void canvas_finish(Canvas *canvas);

/* These three hold for what is drawn next, and at most until the frame ends. The canvas heeds the
 * colours of the preferences, and keeps them at hand for whoever draws. */
void canvas_adopt(Canvas *canvas, const Preferences *preferences);
void canvas_magnify(Canvas *canvas, float factor);
void canvas_use_layer(Canvas *canvas, Layer layer);

const Preferences *canvas_preferences(const Canvas *canvas);
vec2s canvas_size(const Canvas *canvas);

/* Panels and text claim their room by themselves. A box is reserved only if it is all on the
 * canvas and nothing has claimed any of it. */
void canvas_claim(Canvas *canvas, Box box);
bool canvas_is_clear(const Canvas *canvas, Box box);
bool canvas_reserve(Canvas *canvas, Box box);
const Claims *canvas_claims(const Canvas *canvas);

/* The points outline a convex shape. */
void canvas_fill(Canvas *canvas, const vec2s *points, int count, Colour colour);
void canvas_disc(Canvas *canvas, vec2s centre, float radius, Colour colour);

void canvas_panel(Canvas *canvas, vec2s corner, vec2s size, Colour colour);

/* A band round the edge of the canvas that fades inwards. It always lies beneath. */
void canvas_vignette(Canvas *canvas, float depth, Colour colour);

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour);

/* Joins the points in order. If the last is the first again, that corner is joined too. */
void canvas_path(Canvas *canvas, const vec2s *points, int count, float width, Colour colour);

void canvas_arc(Canvas *canvas, vec2s centre, float radius, float from_rad, float to_rad,
                float width, Colour colour);
void canvas_ring(Canvas *canvas, vec2s centre, float radius, float width, Colour colour);

/* One line of UTF-8, with the middle of its capitals level with `at`. Returns its width. */
float canvas_text(Canvas *canvas, vec2s at, TextStyle style, const char *text);
float canvas_print(Canvas *canvas, vec2s at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);
float canvas_text_width(Canvas *canvas, TextStyle style, const char *text);

/* Text that gives way: it is left out unless its room is clear. */
void canvas_label(Canvas *canvas, vec2s at, TextStyle style, const char *text);

#endif
