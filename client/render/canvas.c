#include "client/render/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>

enum {
    QUAD_VERTICES = 6,
    VERTICES_MAX = 8192 * QUAD_VERTICES, /* further shapes are left out of the frame */
    ARC_STEPS_MAX = 48,
    LINE_LETTERS_MAX = 160,
    ELLIPSIS = 0x2026,
};

#define HALO_WIDTH 1.6F
#define ARC_FLATNESS 0.1F /* how far a chord may stray from its arc */
#define MITRE_MAX 2.5F

typedef struct CanvasVertex {
    vec2s position_px;
    vec2s place;  /* in the glyphs' texture; 0 is solid */
    vec2s stroke; /* pixels from the middle of a line, and half its width */
    Colour colour;
} CanvasVertex;

static const vec2s FILLED = {{0, 1}};

struct Canvas {
    GLuint program;
    Geometry geometry;
    Glyphs *glyphs;

    vec2s size_px;
    float scale; /* pixels a unit */
    int vertex_count;
    CanvasVertex vertices[VERTICES_MAX];
};

/* A line of text, ready to place. */
typedef struct Lettering {
    Glyph glyphs[LINE_LETTERS_MAX + 1];
    int count;
    int width_px;
} Lettering;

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
    canvas->size_px = vec2_of((float)width_px, (float)height_px);
    canvas->scale =
        lesser(canvas->size_px.x / CANVAS_WIDTH_MIN, canvas->size_px.y / CANVAS_HEIGHT_MIN);
    canvas->vertex_count = 0;
    glyphs_tidy(canvas->glyphs);
}

void canvas_finish(Canvas *canvas)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform2fv(glGetUniformLocation(canvas->program, "size_px"), 1, canvas->size_px.raw);
    glUniform1f(glGetUniformLocation(canvas->program, "halo_px"), HALO_WIDTH * canvas->scale);
    glBindTexture(GL_TEXTURE_2D, glyphs_texture(canvas->glyphs));
    gpu_stream(canvas->geometry, canvas->vertices, sizeof(CanvasVertex), canvas->vertex_count);
}

vec2s canvas_size(const Canvas *canvas)
{
    return glms_vec2_divs(canvas->size_px, canvas->scale);
}

/* Fills the space between two edges, each a pair of vertices. */
static void add_quad(Canvas *canvas, const CanvasVertex *near, const CanvasVertex *far)
{
    if (canvas->vertex_count == VERTICES_MAX) {
        return;
    }
    const CanvasVertex corners[QUAD_VERTICES] = {near[0], near[1], far[0], near[1], far[1], far[0]};
    for (int i = 0; i < QUAD_VERTICES; i++) {
        canvas->vertices[canvas->vertex_count++] = corners[i];
    }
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
    add_box(canvas, glms_vec2_scale(corner, canvas->scale), glms_vec2_scale(size, canvas->scale),
            vec2_of(0, 0), vec2_of(0, 0), colour);
}

void canvas_vignette(Canvas *canvas, float depth, Colour colour)
{
    const vec2s corners[] = {{{0, 0}}, {{1, 0}}, {{1, 1}}, {{0, 1}}};
    const float depth_px = depth * canvas->scale;

    CanvasVertex edges[4][2];
    for (int i = 0; i < 4; i++) {
        const vec2s outer_px = glms_vec2_mul(corners[i], canvas->size_px);
        const vec2s inner_px = vec2_moved(outer_px, depth_px * (1 - 2 * corners[i].x),
                                          depth_px * (1 - 2 * corners[i].y));
        edges[i][0] = (CanvasVertex){.position_px = outer_px, .stroke = FILLED, .colour = colour};
        edges[i][1] = (CanvasVertex){
            .position_px = inner_px, .stroke = FILLED, .colour = colour_faded(colour, 0)};
    }
    for (int i = 0; i < 4; i++) {
        add_quad(canvas, edges[i], edges[(i + 1) % 4]);
    }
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

static void append(Lettering *line, Glyph glyph)
{
    line->glyphs[line->count++] = glyph;
    line->width_px += glyph.advance_px;
}

static void set_line(Canvas *canvas, TextStyle style, const char *text, Lettering *line)
{
    GlyphKey key = {style.face, (int)greater(roundf(style.size * canvas->scale), 1), 0};
    line->count = 0;
    line->width_px = 0;

    const utf8proc_uint8_t *next = (const utf8proc_uint8_t *)text;
    while (*next != '\0' && line->count < LINE_LETTERS_MAX) {
        const utf8proc_ssize_t bytes = utf8proc_iterate(next, -1, &key.letter);
        if (bytes <= 0) {
            break;
        }
        next += bytes;
        append(line, glyphs_find(canvas->glyphs, key));
    }

    const int limit_px = (int)(style.width_max * canvas->scale);
    if (limit_px > 0 && line->width_px > limit_px) {
        key.letter = ELLIPSIS;
        const Glyph ellipsis = glyphs_find(canvas->glyphs, key);
        while (line->count > 0 && line->width_px + ellipsis.advance_px > limit_px) {
            line->width_px -= line->glyphs[--line->count].advance_px;
        }
        append(line, ellipsis);
    }
}

float canvas_text(Canvas *canvas, vec2s at, TextStyle style, const char *text)
{
    Lettering line;
    set_line(canvas, style, text, &line);

    /* Letters stay on whole pixels, which keeps them sharp. */
    const float before_px = (float)line.width_px * (float)style.align / ALIGN_RIGHT;
    vec2s pen_px = vec2_of(roundf(at.x * canvas->scale - before_px), roundf(at.y * canvas->scale));
    for (int i = 0; i < line.count; i++) {
        const Glyph *glyph = &line.glyphs[i];
        const vec2s size_px = vec2_of((float)glyph->width_px, (float)glyph->height_px);
        add_box(canvas, vec2_moved(pen_px, (float)glyph->left_px, (float)glyph->top_px), size_px,
                vec2_of((float)glyph->atlas_x, (float)glyph->atlas_y), size_px, style.colour);
        pen_px.x += (float)glyph->advance_px;
    }
    return (float)line.width_px / canvas->scale;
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
