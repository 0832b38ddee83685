#include "client/render/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/render/all_eyes.h"
#include "client/render/lettering.h"

enum {
    QUAD_VERTICES = 6,
    VERTICES_MAX = 8192 * QUAD_VERTICES, /* further shapes are left out of the frame */
    ARC_STEPS_MAX = 48,
};

#define HALO_WIDTH 1.6F
#define ARC_FLATNESS 0.1F /* how far a chord may stray from its arc */
#define MITRE_MAX 2.5F
#define LABEL_CLEARANCE 4.0F

typedef struct CanvasVertex {
    vec2s position_px;
    vec2s place;  /* in the glyphs' texture; 0 is solid */
    vec2s stroke; /* pixels from the middle of a line, and half its width */
    Colour colour;
} CanvasVertex;

static const vec2s FILLED = {{0, 1}};

typedef struct Batch {
    int count;
    CanvasVertex vertices[VERTICES_MAX];
} Batch;

struct Canvas {
    GLuint program;
    Geometry geometry;
    Glyphs *glyphs;

    vec2s size_px;
    float scale; /* pixels a unit */
    const Preferences *preferences;
    Layer layer;
    Claims claims;
    Batch batches[LAYER_COUNT];
};

Canvas *canvas_create(Error *error)
{
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (canvas == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }

    canvas->glyphs = glyphs_create(error);
    if (canvas->glyphs == NULL || !gpu_program(&canvas->program, "canvas", error)) {
        canvas_destroy(canvas);
        return NULL;
    }

    const Attribute attributes[] = {
        {2, offsetof(CanvasVertex, position_px)},
        {2, offsetof(CanvasVertex, place)},
        {2, offsetof(CanvasVertex, stroke)},
        {4, offsetof(CanvasVertex, colour)},
    };
    canvas->geometry = gpu_geometry(sizeof(CanvasVertex), attributes, 4);
    return canvas;
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas != NULL) {
        glyphs_destroy(canvas->glyphs);
        free(canvas);
    }
}

void canvas_begin(Canvas *canvas, int width_px, int height_px)
{
    static const Preferences PLAIN = {.hud_scale = 1};

    canvas->size_px = vec2_of((float)width_px, (float)height_px);
    canvas->preferences = &PLAIN;
    canvas->layer = LAYER_USUAL;
    canvas->claims.count = 0;
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        canvas->batches[layer].count = 0;
    }
    canvas_magnify(canvas, 1);
    glyphs_tidy(canvas->glyphs);
}

void canvas_adopt(Canvas *canvas, const Preferences *preferences)
{
    canvas->preferences = preferences;
}

void canvas_magnify(Canvas *canvas, float factor)
{
    canvas->scale = factor * lesser(canvas->size_px.x / CANVAS_WIDTH_MIN,
                                    canvas->size_px.y / CANVAS_HEIGHT_MIN);
}

void canvas_use_layer(Canvas *canvas, Layer layer)
{
    canvas->layer = layer;
}

const Preferences *canvas_preferences(const Canvas *canvas)
{
    return canvas->preferences;
}

void canvas_finish(Canvas *canvas)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform2fv(glGetUniformLocation(canvas->program, "size_px"), 1, canvas->size_px.raw);
    glUniform1f(glGetUniformLocation(canvas->program, "halo_px"), HALO_WIDTH * canvas->scale);
    glBindTexture(GL_TEXTURE_2D, glyphs_texture(canvas->glyphs));
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        const Batch *batch = &canvas->batches[layer];
        gpu_stream(canvas->geometry, batch->vertices, sizeof(CanvasVertex), batch->count);
    }
}

vec2s canvas_size(const Canvas *canvas)
{
    return glms_vec2_divs(canvas->size_px, canvas->scale);
}

static Box in_pixels(const Canvas *canvas, Box box)
{
    return (Box){glms_vec2_scale(box.least, canvas->scale),
                 glms_vec2_scale(box.most, canvas->scale)};
}

void canvas_claim(Canvas *canvas, Box box)
{
    claims_add(&canvas->claims, (Claim){.kind = CLAIM_ROOM, .box_px = in_pixels(canvas, box)});
}

bool canvas_is_clear(const Canvas *canvas, Box box)
{
    const Box box_px = in_pixels(canvas, box);
    return box_holds((Box){vec2_of(0, 0), canvas->size_px}, box_px) &&
           claims_leave_clear(&canvas->claims, box_px);
}

bool canvas_reserve(Canvas *canvas, Box box)
{
    const bool is_clear = canvas_is_clear(canvas, box);
    if (is_clear) {
        canvas_claim(canvas, box);
    }
    return is_clear;
}

const Claims *canvas_claims(const Canvas *canvas)
{
    return &canvas->claims;
}

static void add_triangle(Canvas *canvas, const CanvasVertex corners[3])
{
    Batch *batch = &canvas->batches[canvas->layer];
    for (int i = 0; i < 3 && batch->count < VERTICES_MAX; i++) {
        CanvasVertex *vertex = &batch->vertices[batch->count++];
        *vertex = corners[i];
        if (canvas->preferences->safe_colours) {
            vertex->colour = colour_for_all_eyes(vertex->colour);
        }
    }
}

/* Fills the space between two edges, each a pair of vertices. */
static void add_quad(Canvas *canvas, const CanvasVertex *near, const CanvasVertex *far)
{
    add_triangle(canvas, (CanvasVertex[]){near[0], near[1], far[0]});
    add_triangle(canvas, (CanvasVertex[]){near[1], far[1], far[0]});
}

void canvas_fill(Canvas *canvas, const vec2s *points, int count, Colour colour)
{
    CanvasVertex corners[3];
    for (int i = 0; i < count; i++) {
        corners[i == 0 ? 0 : 1 + i % 2] = (CanvasVertex){
            .position_px = glms_vec2_scale(points[i], canvas->scale),
            .stroke = FILLED,
            .colour = colour,
        };
        if (i >= 2) {
            add_triangle(canvas, corners);
        }
    }
}

void canvas_disc(Canvas *canvas, vec2s centre, float radius, Colour colour)
{
    vec2s points[ARC_STEPS_MAX];
    for (int i = 0; i < ARC_STEPS_MAX; i++) {
        points[i] = vec2_around(centre, radius, 2 * GLM_PIf * (float)i / ARC_STEPS_MAX);
    }
    canvas_fill(canvas, points, ARC_STEPS_MAX, colour);
}

/* `texels` is the size of the picture at `texel`, or 0 for a solid box. */
static void add_box(Canvas *canvas, vec2s corner_px, vec2s size_px, vec2s texel, vec2s texels,
                    Colour colour)
{
    CanvasVertex edges[2][2];
    for (int row = 0; row < 2; row++) {
        for (int column = 0; column < 2; column++) {
            const vec2s share = vec2_of((float)column, (float)row);
            const vec2s place = glms_vec2_add(texel, glms_vec2_mul(share, texels));
            edges[row][column] = (CanvasVertex){
                .position_px = glms_vec2_add(corner_px, glms_vec2_mul(share, size_px)),
                .place = glms_vec2_divs(place, GLYPH_ATLAS_SIDE),
                .stroke = FILLED,
                .colour = colour,
            };
        }
    }
    add_quad(canvas, edges[0], edges[1]);
}

void canvas_panel(Canvas *canvas, vec2s corner, vec2s size, Colour colour)
{
    const Box box = {corner, glms_vec2_add(corner, size)};
    claims_add(&canvas->claims, (Claim){.kind = CLAIM_PANEL, .box_px = in_pixels(canvas, box)});
    add_box(canvas, glms_vec2_scale(corner, canvas->scale), glms_vec2_scale(size, canvas->scale),
            vec2_of(0, 0), vec2_of(0, 0), colour);
}

void canvas_vignette(Canvas *canvas, float depth, Colour colour)
{
    const vec2s corners[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
    const float depth_px = depth * canvas->scale;
    const Layer layer = canvas->layer;

    CanvasVertex edges[4][2];
    for (int i = 0; i < 4; i++) {
        const vec2s outer_px = glms_vec2_mul(corners[i], canvas->size_px);
        const vec2s inner_px = vec2_moved(outer_px, depth_px * (1 - 2 * corners[i].x),
                                          depth_px * (1 - 2 * corners[i].y));
        edges[i][0] = (CanvasVertex){.position_px = outer_px, .stroke = FILLED, .colour = colour};
        edges[i][1] = (CanvasVertex){
            .position_px = inner_px, .stroke = FILLED, .colour = colour_faded(colour, 0)};
    }
    canvas->layer = LAYER_BENEATH;
    for (int i = 0; i < 4; i++) {
        add_quad(canvas, edges[i], edges[(i + 1) % 4]);
    }
    canvas->layer = layer;
}

static vec2s square_to(vec2s from, vec2s to)
{
    return glms_vec2_normalize(vec2_of(from.y - to.y, to.x - from.x));
}

/* The way across a path at one point, lengthened at a corner so that the width holds. */
static vec2s mitre_at(const vec2s *points, int count, int index)
{
    const int last = count - 1;
    const bool closed = glms_vec2_distance(points[0], points[last]) < ARC_FLATNESS && count > 3;
    const int before_first = closed ? last - 1 : 0;
    const int after_last = closed ? 1 : last;

    const vec2s arriving = square_to(points[index > 0 ? index - 1 : before_first], points[index]);
    const vec2s leaving = square_to(points[index], points[index < last ? index + 1 : after_last]);
    const vec2s across = glms_vec2_normalize(glms_vec2_add(arriving, leaving));
    const float fit = greater(glms_vec2_dot(across, arriving), glms_vec2_dot(across, leaving));
    return glms_vec2_divs(across, greater(fit, 1 / MITRE_MAX));
}

void canvas_path(Canvas *canvas, const vec2s *points, int count, float width, Colour colour)
{
    const float half_width_px = width * canvas->scale / 2;
    const float reach_px = half_width_px + HALO_WIDTH * canvas->scale;

    CanvasVertex edges[2][2];
    for (int i = 0; i < count; i++) {
        const vec2s middle_px = glms_vec2_scale(points[i], canvas->scale);
        const vec2s across = mitre_at(points, count, i);
        for (int side = 0; side < 2; side++) {
            const float offset_px = side == 0 ? -reach_px : reach_px;
            edges[i % 2][side] = (CanvasVertex){
                .position_px = glms_vec2_add(middle_px, glms_vec2_scale(across, offset_px)),
                .stroke = vec2_of(offset_px, half_width_px),
                .colour = colour,
            };
        }
        if (i > 0) {
            add_quad(canvas, edges[0], edges[1]);
        }
    }
}

void canvas_line(Canvas *canvas, vec2s from, vec2s to, float width, Colour colour)
{
    canvas_path(canvas, (vec2s[]){from, to}, 2, width, colour);
}

void canvas_arc(Canvas *canvas, vec2s centre, float radius, float from_rad, float to_rad,
                float width, Colour colour)
{
    const float step_rad = sqrtf(8 * ARC_FLATNESS / radius);
    const int steps = (int)clamp(ceilf(fabsf(to_rad - from_rad) / step_rad), 1, ARC_STEPS_MAX);

    vec2s points[ARC_STEPS_MAX + 1];
    for (int i = 0; i <= steps; i++) {
        points[i] = vec2_around(centre, radius, mix(from_rad, to_rad, (float)i / (float)steps));
    }
    canvas_path(canvas, points, steps + 1, width, colour);
}

void canvas_ring(Canvas *canvas, vec2s centre, float radius, float width, Colour colour)
{
    canvas_arc(canvas, centre, radius, 0, 2 * GLM_PIf, width, colour);
}

static void set_line(Canvas *canvas, TextStyle style, const char *text, Lettering *line)
{
    const Typesetter setter = {
        .glyphs = canvas->glyphs,
        .face = style.face,
        .size_px = (int)greater(roundf(style.size * canvas->scale), 1),
        .limit_px = (int)(style.width_max * canvas->scale),
    };
    lettering_set(line, setter, text);
}

static Box text_box(vec2s at, TextStyle style, float width)
{
    const float left = at.x - width * (float)style.align / ALIGN_RIGHT;
    return (Box){vec2_of(left, at.y - style.size / 2),
                 vec2_of(left + width, at.y + style.size / 2)};
}

static void add_bot_mark(Canvas *canvas, vec2s pen_px, float size_px, float opacity)
{
    /* In twelfths of the size, from the pen. */
    static const struct {
        Box box;
        bool is_dark;
    } PARTS[] = {
        {{{{-1, -4}}, {{13, 6}}}, true}, /* the outline */
        {{{{0, -3}}, {{12, 5}}}, false}, /* the head */
        {{{{5, -6}}, {{7, -3}}}, false}, /* its aerial */
        {{{{2, -1}}, {{5, 2}}}, true},   /* its eyes */
        {{{{7, -1}}, {{10, 2}}}, true},
    };
    const float part_px = size_px / 12;
    for (size_t i = 0; i < sizeof PARTS / sizeof PARTS[0]; i++) {
        const Box box = PARTS[i].box;
        add_box(canvas, glms_vec2_add(pen_px, glms_vec2_scale(box.least, part_px)),
                glms_vec2_scale(glms_vec2_sub(box.most, box.least), part_px), vec2_of(0, 0),
                vec2_of(0, 0), colour_faded(PARTS[i].is_dark ? COLOUR_PANEL : COLOUR_BOT, opacity));
    }
}

float canvas_text(Canvas *canvas, vec2s at, TextStyle style, const char *text)
{
    Lettering line;
    set_line(canvas, style, text, &line);
    const float width = (float)line.width_px / canvas->scale;
    const Box box_px = in_pixels(canvas, text_box(at, style, width));
    if (line.width_px > 0) {
        Claim claim = {.kind = CLAIM_TEXT, .box_px = box_px, .is_cut_short = line.is_cut_short};
        strncat(claim.opening, text, sizeof claim.opening - 1);
        claims_add(&canvas->claims, claim);
    }

    /* Letters stay on whole pixels, which keeps them sharp. */
    vec2s pen_px = vec2_of(roundf(box_px.least.x), roundf(at.y * canvas->scale));
    for (int i = 0; i < line.count; i++) {
        const Glyph *glyph = &line.glyphs[i];
        if (glyph->is_bot_mark) {
            add_bot_mark(canvas, pen_px, style.size * canvas->scale, style.colour.a);
        }
        const vec2s size_px = vec2_of((float)glyph->width_px, (float)glyph->height_px);
        add_box(canvas, vec2_moved(pen_px, (float)glyph->left_px, (float)glyph->top_px), size_px,
                vec2_of((float)glyph->atlas_x, (float)glyph->atlas_y), size_px, style.colour);
        pen_px.x += (float)glyph->advance_px;
    }
    return width;
}

void canvas_label(Canvas *canvas, vec2s at, TextStyle style, const char *text)
{
    Box room = text_box(at, style, canvas_text_width(canvas, style, text));
    room.least.x -= LABEL_CLEARANCE;
    room.most.x += LABEL_CLEARANCE;
    if (canvas_is_clear(canvas, room)) {
        canvas_text(canvas, at, style, text);
    }
}

float canvas_print(Canvas *canvas, vec2s at, TextStyle style, const char *format, ...)
{
    char text[LINE_LETTERS_MAX + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, at, style, text);
}

float canvas_text_width(Canvas *canvas, TextStyle style, const char *text)
{
    Lettering line;
    set_line(canvas, style, text, &line);
    return (float)line.width_px / canvas->scale;
}
