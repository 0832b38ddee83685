#include "client/ui/cockpit.h"

#include <stdio.h>

#include "client/ui/projection.h"
#include "client/ui/theme.h"

#define FAR_OFF_M 10000.0F
#define BESIDE_THE_EYE 0.05F /* the cosine beyond which a direction cannot be projected */

#define SILL_AHEAD_RAD (-0.37F)
#define SILL_BESIDE_RAD (-0.44F)
#define FRONT_BOW_RAD 0.71F /* from the nose */
#define REAR_BOW_RAD 2.3F
#define BOW_HALF_WIDTH_RAD 0.011F

/* Shades of the frame, from the colour of panels towards that of muted text. */
#define HULL_LIGHT 0.09F
#define EDGE_LIGHT 0.28F

#define LADDER_REACH_RAD 0.3F /* above and below the nose */
#define LADDER_FADE_RAD 0.06F
#define RUNG_GAP_RAD 0.055F
#define RUNG_END_RAD 0.15F
#define RUNG_TICK_RAD 0.012F
#define HORIZON_END_RAD 0.3F
#define MARKER_RADIUS 6.0F
#define MARKER_WING 16.0F

enum {
    FRAME_STEPS = 64,
    HULL_BANDS = 10,
    RUNG_STEP_DEG = 10,
    RUNG_MAX_DEG = 80,
    RUNG_DASHES = 3,
};

typedef struct Glass {
    Canvas *canvas;
    const Camera *camera;
    Axes jet;
} Glass;

static Colour hull_colour(float light)
{
    Colour colour = glms_vec4_lerp(COLOUR_PANEL, COLOUR_MUTED, light);
    colour.a = 1;
    return colour;
}

static Projection project(const Glass *glass, vec3s direction)
{
    return projection_of(glass->camera, canvas_size(glass->canvas),
                         vec3_along(glass->camera->eye_m, direction, FAR_OFF_M));
}

static vec3s direction_in(Axes axes, float left_rad, float up_rad)
{
    const vec3s level =
        vec3_along(glms_vec3_scale(axes.forward, cosf(left_rad)), axes.left, sinf(left_rad));
    return vec3_along(glms_vec3_scale(level, cosf(up_rad)), axes.up, sinf(up_rad));
}

/* A patch of the frame. Its first two corners may bound an edge, which a line makes smooth. */
static void draw_patch(const Glass *glass, const vec3s corners[4], Colour colour, bool has_edge)
{
    vec2s points[4];
    for (int i = 0; i < 4; i++) {
        if (glms_vec3_dot(corners[i], glass->camera->axes.forward) < BESIDE_THE_EYE) {
            return;
        }
        points[i] = project(glass, corners[i]).at;
    }
    canvas_fill(glass->canvas, points, 4, colour);
    if (has_edge) {
        canvas_line(glass->canvas, points[0], points[1], STROKE_FINE, colour);
    }
}

static vec3s on_bow(const Glass *glass, int step, float off_nose_rad)
{
    const Axes round_the_nose = {glass->jet.left, glass->jet.up, glass->jet.forward};
    return direction_in(round_the_nose, 2 * GLM_PIf * (float)step / FRAME_STEPS,
                        GLM_PI_2f - off_nose_rad);
}

static void draw_bow_half(const Glass *glass, float middle_rad, float edge_rad, Colour colour)
{
    for (int step = 0; step < FRAME_STEPS; step++) {
        const vec3s corners[] = {on_bow(glass, step, edge_rad), on_bow(glass, step + 1, edge_rad),
                                 on_bow(glass, step + 1, middle_rad),
                                 on_bow(glass, step, middle_rad)};
        draw_patch(glass, corners, colour, true);
    }
}

/* Its forward half catches the light. */
static void draw_bow(const Glass *glass, float off_nose_rad)
{
    draw_bow_half(glass, off_nose_rad, off_nose_rad - BOW_HALF_WIDTH_RAD, hull_colour(EDGE_LIGHT));
    draw_bow_half(glass, off_nose_rad, off_nose_rad + BOW_HALF_WIDTH_RAD, hull_colour(HULL_LIGHT));
}

/* Band 0 is the narrow lip of the sill, and the last is the floor. */
static vec3s on_hull(const Glass *glass, int step, int band)
{
    const float left_rad = 2 * GLM_PIf * (float)step / FRAME_STEPS;
    const float sill_rad = mix(SILL_BESIDE_RAD, SILL_AHEAD_RAD, ramp(cosf(left_rad), 0.6F, 1));
    const float depth = (float)band / HULL_BANDS;
    return direction_in(glass->jet, left_rad, mix(sill_rad, -GLM_PI_2f, depth * depth));
}

void cockpit_draw_frame(Canvas *canvas, const Camera *camera, const Contact *jet)
{
    const Glass glass = {canvas, camera, attitude_axes(jet->attitude)};
    draw_bow(&glass, FRONT_BOW_RAD);
    draw_bow(&glass, REAR_BOW_RAD);

    for (int band = 0; band < HULL_BANDS; band++) {
        const float shadow = (float)band / HULL_BANDS;
        const Colour colour = hull_colour(band == 0 ? EDGE_LIGHT : mix(HULL_LIGHT, 0, shadow));
        for (int step = 0; step < FRAME_STEPS; step++) {
            const vec3s corners[] = {on_hull(&glass, step, band), on_hull(&glass, step + 1, band),
                                     on_hull(&glass, step + 1, band + 1),
                                     on_hull(&glass, step, band + 1)};
            draw_patch(&glass, corners, colour, band == 0);
        }
    }
}

static void draw_stroke(const Glass *glass, vec3s from, vec3s to, Colour colour)
{
    const Projection start = project(glass, from);
    const Projection end = project(glass, to);
    if (start.on_screen && end.on_screen) {
        canvas_line(glass->canvas, start.at, end.at, STROKE_FINE, colour);
    }
}

/* `rung` looks at its middle. It is dashed below the horizon, to which its tick points. */
static void draw_half_rung(const Glass *glass, Axes rung, int pitch_deg, float side, Colour colour)
{
    const float end_rad = side * (pitch_deg == 0 ? HORIZON_END_RAD : RUNG_END_RAD);
    const int parts = pitch_deg < 0 ? 2 * RUNG_DASHES - 1 : 1;
    for (int part = 0; part < parts; part += 2) {
        const float from_rad = mix(side * RUNG_GAP_RAD, end_rad, (float)part / (float)parts);
        const float to_rad = mix(side * RUNG_GAP_RAD, end_rad, (float)(part + 1) / (float)parts);
        draw_stroke(glass, direction_in(rung, from_rad, 0), direction_in(rung, to_rad, 0), colour);
    }
    if (pitch_deg == 0) {
        return;
    }

    const float tick_rad = pitch_deg > 0 ? -RUNG_TICK_RAD : RUNG_TICK_RAD;
    draw_stroke(glass, direction_in(rung, end_rad, 0), direction_in(rung, end_rad, tick_rad),
                colour);

    char figure[16];
    snprintf(figure, sizeof figure, "%d", pitch_deg);
    const Projection beside =
        project(glass, direction_in(rung, end_rad + side * RUNG_GAP_RAD / 2, 0));
    if (beside.on_screen) {
        canvas_label(glass->canvas, beside.at, style_label(TYPE_TINY, colour, ALIGN_CENTRE),
                     figure);
    }
}

static void draw_flight_path(const Glass *glass, vec3s velocity_mps)
{
    const Projection path = project(glass, vec3_unit(velocity_mps));
    if (!path.on_screen) {
        return;
    }

    canvas_ring(glass->canvas, path.at, MARKER_RADIUS, STROKE_FINE, COLOUR_OWN);
    for (int arm = 0; arm < 3; arm++) {
        const float angle_rad = -GLM_PI_2f * (float)arm;
        const float reach = arm == 1 ? 2 * MARKER_RADIUS : MARKER_WING;
        canvas_line(glass->canvas, vec2_around(path.at, MARKER_RADIUS, angle_rad),
                    vec2_around(path.at, reach, angle_rad), STROKE_FINE, COLOUR_OWN);
    }
}

void cockpit_draw_ladder(Canvas *canvas, const Camera *camera, const Contact *jet)
{
    const Glass glass = {canvas, camera, attitude_axes(jet->attitude)};
    const vec3s nose = glass.jet.forward;
    const float nose_rad = asinf(clamp(nose.z, -1, 1));
    const Axes level = attitude_axes(glms_quatv(atan2f(nose.y, nose.x), vec3_of(0, 0, 1)));

    for (int pitch_deg = -RUNG_MAX_DEG; pitch_deg <= RUNG_MAX_DEG; pitch_deg += RUNG_STEP_DEG) {
        const float pitch_rad = (float)pitch_deg * RADIANS_PER_DEGREE;
        const float opacity =
            ramp(fabsf(pitch_rad - nose_rad), LADDER_REACH_RAD, LADDER_REACH_RAD - LADDER_FADE_RAD);
        const Axes rung = {direction_in(level, 0, pitch_rad), level.left,
                           direction_in(level, 0, pitch_rad + GLM_PI_2f)};
        if (opacity > 0) {
            draw_half_rung(&glass, rung, pitch_deg, 1, colour_faded(COLOUR_OWN, opacity));
            draw_half_rung(&glass, rung, pitch_deg, -1, colour_faded(COLOUR_OWN, opacity));
        }
    }
    draw_flight_path(&glass, jet->velocity_mps);
}
