#include "client/ui/diorama.h"

#include "client/ui/theme.h"
#include "client/ui/units.h"

#define TILT_RAD 0.5F /* from which the table is looked down on */
#define RADIUS_MIN_M 300.0F
#define RIM_SHARE 1.06F
#define TABLE_DROP_SHARE                                                                           \
    0.16F /* of the radius, below the lowest jet: every path has its curtain                       \
           */
#define CAPTION_HEIGHT 26.0F

#define TABLE_OPACITY 0.06F
#define GRID_OPACITY 0.13F
#define CURTAIN_OPACITY 0.09F
#define POST_OPACITY 0.3F
#define SHADOW_OPACITY 0.35F
#define AHEAD_OPACITY 0.55F /* of the part of a path that its jet has yet to fly */

#define REST_S 1.5F
#define DART_SIZE 11.0F
#define CROSS_SIZE 6.0F
#define SWATCH_WIDTH 18.0F
#define LEGEND_NAME_WIDTH 150.0F

enum {
    PIECES_PER_STEP = 3,
    STEPS_PER_POST = 2,
    RIM_POINTS = 48,
    GRID_LINES_MAX = 5, /* to each side of the middle */
    STRANDS_MAX = 3,
};

typedef struct Strand {
    const vec3s *path_m;
    int steps; /* until the path stands still */
    Colour colour;
    const char *name;
    bool ends_in_wreck;
} Strand;

static Strand strand_of(const vec3s *path_m, Colour colour, const char *name)
{
    int steps = TURN_PATH_POINTS - 1;
    while (steps > 0 && glms_vec3_eqv(path_m[steps], path_m[steps - 1])) {
        steps--;
    }
    return (Strand){.path_m = path_m, .steps = steps, .colour = colour, .name = name};
}

/* In the order of their drawing. */
static int strands_of(const TurningPoint *point, Strand strands[STRANDS_MAX])
{
    const Strand better = strand_of(point->better_m, COLOUR_OWN, "Better");
    Strand flown = strand_of(point->flown_m, COLOUR_INK, "As flown");
    flown.ends_in_wreck = flown.steps < better.steps;

    int count = 0;
    if (point->foe.text[0] != '\0') {
        strands[count++] = strand_of(point->foe_m, COLOUR_FOE, point->foe.text);
    }
    strands[count++] = flown;
    strands[count++] = better;
    return count;
}

/* The turn that spreads the paths widest, by their principal axis. Of the two that do, the one in
 * which the pilot sets off away from the eye. */
static float broadside_rad(const Strand *strands, int count, const TurningPoint *point)
{
    float cosines = 0;
    float sines = 0;
    for (int i = 0; i < count * TURN_PATH_POINTS; i++) {
        const vec3s offset_m = glms_vec3_sub(
            strands[i / TURN_PATH_POINTS].path_m[i % TURN_PATH_POINTS], point->flown_m[0]);
        cosines += offset_m.x * offset_m.x - offset_m.y * offset_m.y;
        sines += 2 * offset_m.x * offset_m.y;
    }

    const float right_rad = atan2f(sines, cosines) / 2;
    const vec3s way_m = glms_vec3_sub(point->flown_m[1], point->flown_m[0]);
    const bool goes_away = way_m.y * cosf(right_rad) >= way_m.x * sinf(right_rad);
    return goes_away ? right_rad : right_rad + GLM_PIf;
}

Diorama diorama_fit(Box box, const TurningPoint *point, float turn_rad)
{
    Strand strands[STRANDS_MAX];
    const int count = strands_of(point, strands);
    vec3s least_m = point->flown_m[0];
    vec3s most_m = least_m;
    for (int i = 0; i < count * TURN_PATH_POINTS; i++) {
        const vec3s place_m = strands[i / TURN_PATH_POINTS].path_m[i % TURN_PATH_POINTS];
        least_m = glms_vec3_minv(least_m, place_m);
        most_m = glms_vec3_maxv(most_m, place_m);
    }

    Diorama diorama = {.centre_m = glms_vec3_center(least_m, most_m), .radius_m = RADIUS_MIN_M};
    for (int i = 0; i < count * TURN_PATH_POINTS; i++) {
        const vec3s offset_m = glms_vec3_sub(
            strands[i / TURN_PATH_POINTS].path_m[i % TURN_PATH_POINTS], diorama.centre_m);
        diorama.radius_m = greater(diorama.radius_m, RIM_SHARE * hypotf(offset_m.x, offset_m.y));
    }
    diorama.centre_m.z = clamp(0, least_m.z - TABLE_DROP_SHARE * diorama.radius_m, least_m.z);

    const float depth_m = diorama.radius_m * sinf(TILT_RAD);
    const float rise_m = (most_m.z - diorama.centre_m.z) * cosf(TILT_RAD);
    const vec2s size = glms_vec2_sub(box.most, box.least);
    diorama.units_per_m = lesser(size.x / (2 * diorama.radius_m), size.y / (2 * depth_m + rise_m));
    diorama.centre =
        vec2_moved(glms_vec2_lerp(box.least, box.most, 0.5F), 0, diorama.units_per_m * rise_m / 2);

    diorama.turn_rad = broadside_rad(strands, count, point) + turn_rad;
    return diorama;
}

vec2s diorama_place(const Diorama *diorama, vec3s position_m)
{
    const vec3s offset_m = glms_vec3_sub(position_m, diorama->centre_m);
    const float cosine = cosf(diorama->turn_rad);
    const float sine = sinf(diorama->turn_rad);
    const float right_m = offset_m.x * cosine + offset_m.y * sine;
    const float away_m = offset_m.y * cosine - offset_m.x * sine;
    const float up_m = away_m * sinf(TILT_RAD) + offset_m.z * cosf(TILT_RAD);
    return vec2_moved(diorama->centre, right_m * diorama->units_per_m,
                      -up_m * diorama->units_per_m);
}

static vec2s on_table(const Diorama *diorama, float east_m, float north_m)
{
    return diorama_place(diorama, glms_vec3_add(diorama->centre_m, vec3_of(east_m, north_m, 0)));
}

static vec2s shadow_of(const Diorama *diorama, vec3s position_m)
{
    return diorama_place(diorama, vec3_of(position_m.x, position_m.y, diorama->centre_m.z));
}

/* With no dark edge, which a line of the canvas has. */
static void draw_hair(Canvas *canvas, vec2s from, vec2s to, Colour colour)
{
    const vec2s way = glms_vec2_normalize(glms_vec2_sub(to, from));
    const vec2s across = vec2_of(-way.y / 2, way.x / 2);
    const vec2s corners[] = {glms_vec2_add(from, across), glms_vec2_add(to, across),
                             glms_vec2_sub(to, across), glms_vec2_sub(from, across)};
    canvas_fill(canvas, corners, 4, colour);
}

static float square_m(const Diorama *diorama)
{
    const float smallest_m = 125;
    const float needed = diorama->radius_m / (smallest_m * GRID_LINES_MAX);
    return smallest_m * exp2f(greater(ceilf(log2f(needed)), 0));
}

static void draw_table(Canvas *canvas, const Diorama *diorama)
{
    const float radius_m = diorama->radius_m;
    vec2s rim[RIM_POINTS];
    for (int i = 0; i < RIM_POINTS; i++) {
        const float angle_rad = 2 * GLM_PIf * (float)i / RIM_POINTS;
        rim[i] = on_table(diorama, radius_m * cosf(angle_rad), radius_m * sinf(angle_rad));
    }
    canvas_fill(canvas, rim, RIM_POINTS, colour_faded(COLOUR_SHIELD, TABLE_OPACITY));

    const Colour colour = colour_faded(COLOUR_MUTED, GRID_OPACITY);
    for (int line = -GRID_LINES_MAX; line <= GRID_LINES_MAX; line++) {
        const float aside_m = (float)line * square_m(diorama);
        if (fabsf(aside_m) < radius_m) {
            const float half_m = sqrtf(radius_m * radius_m - aside_m * aside_m);
            draw_hair(canvas, on_table(diorama, aside_m, -half_m),
                      on_table(diorama, aside_m, half_m), colour);
            draw_hair(canvas, on_table(diorama, -half_m, aside_m),
                      on_table(diorama, half_m, aside_m), colour);
        }
    }
}

/* On a smooth curve through the points, so that a turn does not show as corners. */
static vec3s position_m(const Strand *strand, float step)
{
    const int last = strand->steps;
    if (step >= (float)last) {
        return strand->path_m[last];
    }

    const int from = (int)step;
    const int before = from > 0 ? from - 1 : from;
    const int beyond = from + 1 < last ? from + 2 : last;
    const vec3s *path_m = strand->path_m;
    vec3s place_m;
    for (int axis = 0; axis < 3; axis++) {
        const float start_m = path_m[from].raw[axis];
        const float end_m = path_m[from + 1].raw[axis];
        const float leaving_m = (end_m - path_m[before].raw[axis]) / (float)(from + 1 - before);
        const float arriving_m = (path_m[beyond].raw[axis] - start_m) / (float)(beyond - from);
        place_m.raw[axis] = glm_hermite(step - (float)from, start_m, leaving_m, arriving_m, end_m);
    }
    return place_m;
}

static vec3s piece_m(const Strand *strand, int piece)
{
    return position_m(strand, (float)piece / PIECES_PER_STEP);
}

/* The curtain and its posts show the height, and the shadow the way over the ground. */
static void draw_curtain(Canvas *canvas, const Diorama *diorama, const Strand *strand)
{
    for (int piece = 0; piece < strand->steps * PIECES_PER_STEP; piece++) {
        const vec3s from_m = piece_m(strand, piece);
        const vec3s to_m = piece_m(strand, piece + 1);
        const vec2s cloth[] = {diorama_place(diorama, from_m), diorama_place(diorama, to_m),
                               shadow_of(diorama, to_m), shadow_of(diorama, from_m)};
        canvas_fill(canvas, cloth, 4, colour_faded(strand->colour, CURTAIN_OPACITY));
        draw_hair(canvas, cloth[2], cloth[3], colour_faded(strand->colour, SHADOW_OPACITY));
    }
    for (int step = 0; step <= strand->steps; step += STEPS_PER_POST) {
        const vec3s top_m = strand->path_m[step];
        draw_hair(canvas, diorama_place(diorama, top_m), shadow_of(diorama, top_m),
                  colour_faded(strand->colour, POST_OPACITY));
    }
}

static void draw_line(Canvas *canvas, const Diorama *diorama, const Strand *strand, float now_step)
{
    vec2s points[TURN_PATH_POINTS * PIECES_PER_STEP];
    const int count = strand->steps * PIECES_PER_STEP + 1;
    for (int piece = 0; piece < count; piece++) {
        points[piece] = diorama_place(diorama, piece_m(strand, piece));
    }
    canvas_path(canvas, points, count, STROKE_FINE, colour_faded(strand->colour, AHEAD_OPACITY));

    const int flown = (int)lesser(now_step * PIECES_PER_STEP + 1, (float)count);
    canvas_path(canvas, points, flown, STROKE_BOLD, strand->colour);
    canvas_disc(canvas, points[0], STROKE_BOLD + 1, strand->colour);
}

static void draw_cross(Canvas *canvas, vec2s at, Colour colour)
{
    canvas_line(canvas, vec2_moved(at, -CROSS_SIZE, -CROSS_SIZE),
                vec2_moved(at, CROSS_SIZE, CROSS_SIZE), STROKE_BOLD, colour);
    canvas_line(canvas, vec2_moved(at, -CROSS_SIZE, CROSS_SIZE),
                vec2_moved(at, CROSS_SIZE, -CROSS_SIZE), STROKE_BOLD, colour);
}

static void draw_jet(Canvas *canvas, const Diorama *diorama, const Strand *strand, float step)
{
    const int last = strand->steps;
    const float now_step = lesser(step, (float)last);
    if (strand->ends_in_wreck) {
        draw_cross(canvas, diorama_place(diorama, strand->path_m[last]), strand->colour);
        if (now_step >= (float)last) {
            return;
        }
    }

    const float half_piece = 0.5F / PIECES_PER_STEP;
    const vec2s at = diorama_place(diorama, position_m(strand, now_step));
    const vec2s way = glms_vec2_sub(
        diorama_place(diorama, position_m(strand, now_step + half_piece)),
        diorama_place(diorama, position_m(strand, greater(now_step - half_piece, 0))));
    const float angle_rad = atan2f(way.y, way.x);
    const float sweep_rad = 2.5F;
    const vec2s dart[] = {at, vec2_around(at, DART_SIZE, angle_rad - sweep_rad),
                          vec2_around(at, DART_SIZE, angle_rad),
                          vec2_around(at, DART_SIZE, angle_rad + sweep_rad)};
    canvas_fill(canvas, dart, 4, strand->colour);
}

static void draw_legend(Canvas *canvas, vec2s at, const Strand *strands, int count)
{
    for (int i = count - 1; i >= 0; i--) {
        canvas_line(canvas, at, vec2_moved(at, SWATCH_WIDTH, 0), STROKE_BOLD, strands[i].colour);
        at.x += SWATCH_WIDTH + SPACE_GAP;
        at.x += canvas_text(canvas, at,
                            style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, LEGEND_NAME_WIDTH),
                            strands[i].name) +
                SPACE_MARGIN;
    }
}

static void draw_scale(Canvas *canvas, vec2s at, const Diorama *diorama)
{
    const Units units = canvas_preferences(canvas)->units;
    const Measure height = units_height(units, greater(diorama->centre_m.z, 0));
    canvas_print(canvas, at, style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT),
                 "Squares of %s, at a height of %ld %s", units_range(units, square_m(diorama)).text,
                 height.figure, height.unit);
}

void diorama_draw(Canvas *canvas, Box box, const TurningPoint *point, float turn_rad, float shown_s)
{
    const Box stand = {vec2_moved(box.least, SPACE_MARGIN, CAPTION_HEIGHT),
                       vec2_moved(box.most, -SPACE_MARGIN, -CAPTION_HEIGHT)};
    const Diorama diorama = diorama_fit(stand, point, turn_rad);
    Strand strands[STRANDS_MAX];
    const int count = strands_of(point, strands);

    float length_s = 0;
    for (int i = 0; i < count; i++) {
        length_s = greater(length_s, (float)strands[i].steps * TURN_PATH_STEP_S);
    }
    const float now_s = lesser(fmodf(shown_s, length_s + REST_S), length_s);

    draw_table(canvas, &diorama);
    for (int i = 0; i < count; i++) {
        draw_curtain(canvas, &diorama, &strands[i]);
    }
    for (int i = 0; i < count; i++) {
        draw_line(canvas, &diorama, &strands[i], now_s / TURN_PATH_STEP_S);
    }
    for (int i = 0; i < count; i++) {
        draw_jet(canvas, &diorama, &strands[i], now_s / TURN_PATH_STEP_S);
    }

    const float inset = CAPTION_HEIGHT / 2;
    draw_legend(canvas, vec2_moved(box.least, inset, inset + 2), strands, count);
    canvas_print(canvas, vec2_of(box.most.x - inset, box.least.y + inset + 2),
                 style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT), "+%d s", (int)now_s);
    draw_scale(canvas, vec2_of(box.least.x + inset, box.most.y - inset), &diorama);
}
