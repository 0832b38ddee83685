#include "client/ui/futures.h"

#include "client/ui/projection.h"
#include "client/ui/theme.h"

#define NOSE_M 9.0F
#define CLEAR_OF_NOSE_M 40.0F /* a nearer point would put a kink in the path */
#define NEAREST_SEEN_M 5.0F
#define WORST_OPACITY 0.75F
#define REJECTED_STROKE 2.0F
#define TIP_RADIUS 2.5F
#define LABEL_LIFT 18.0F

/* From the middle of the screen: the part that no panel or notice covers. */
#define CLEAR_ACROSS 190.0F
#define CLEAR_DOWN 250.0F

enum {
    KNOTS_MAX = 1 + WEIGHED_PATH_POINTS,
    STEPS_PER_KNOT = 4,
    CURVE_POINTS_MAX = 1 + WEIGHED_PATH_POINTS * STEPS_PER_KNOT,
};

typedef struct Knots {
    int count;
    vec3s points_m[KNOTS_MAX];
} Knots;

typedef struct Curve {
    int count;
    vec2s points[CURVE_POINTS_MAX];
} Curve;

Colour futures_colour(const Merits *merits, Manoeuvre manoeuvre)
{
    if (manoeuvre == merits->order[0]) {
        return COLOUR_OWN;
    }
    const float grade = merits->grades[manoeuvre];
    return grade < 0.5F ? glms_vec4_lerp(COLOUR_FOE, COLOUR_CAUTION, 2 * grade)
                        : glms_vec4_lerp(COLOUR_CAUTION, COLOUR_INK, 2 * grade - 1);
}

/* The jet has flown on since the decision, so the path runs from its nose through what is left. */
static Knots knots_of(const WeighedPath *path, const Contact *jet)
{
    const vec3s way = vec3_unit(jet->velocity_mps);
    Knots knots = {1, {vec3_along(jet->position_m, way, NOSE_M)}};
    for (int i = 0; i < WEIGHED_PATH_POINTS; i++) {
        const float ahead_m = glms_vec3_dot(glms_vec3_sub(path->points_m[i], jet->position_m), way);
        if (knots.count > 1 || ahead_m > NOSE_M + CLEAR_OF_NOSE_M) {
            knots.points_m[knots.count++] = path->points_m[i];
        }
    }
    return knots;
}

/* Along the chord of its neighbours, and as long as the stretch that it shapes. */
static vec3s tangent_m(const Knots *knots, int knot, float stretch_m)
{
    const vec3s before_m = knots->points_m[knot > 0 ? knot - 1 : knot];
    const vec3s after_m = knots->points_m[knot < knots->count - 1 ? knot + 1 : knot];
    return glms_vec3_scale(vec3_unit(glms_vec3_sub(after_m, before_m)), stretch_m);
}

static vec3s smoothly_after(const Knots *knots, int knot, float share)
{
    const vec3s from_m = knots->points_m[knot];
    const vec3s to_m = knots->points_m[knot + 1];
    const float stretch_m = glms_vec3_distance(from_m, to_m);
    const vec3s leaving_m = tangent_m(knots, knot, stretch_m);
    const vec3s arriving_m = tangent_m(knots, knot + 1, stretch_m);

    vec3s point_m;
    for (int axis = 0; axis < 3; axis++) {
        point_m.raw[axis] = glm_hermite(share, from_m.raw[axis], leaving_m.raw[axis],
                                        arriving_m.raw[axis], to_m.raw[axis]);
    }
    return point_m;
}

/* It ends early where it would pass behind the camera. */
static Curve curve_of(const Knots *knots, const Camera *camera, vec2s screen_size)
{
    Curve curve = {0};
    for (int step = 0; step <= (knots->count - 1) * STEPS_PER_KNOT; step++) {
        const int knot = step / STEPS_PER_KNOT;
        const float share = (float)(step % STEPS_PER_KNOT) / STEPS_PER_KNOT;
        const vec3s point_m =
            share > 0 ? smoothly_after(knots, knot, share) : knots->points_m[knot];
        if (camera_sees_m(camera, point_m).z < NEAREST_SEEN_M) {
            break;
        }
        curve.points[curve.count++] = projection_of(camera, screen_size, point_m).at;
    }
    return curve;
}

static vec2s last_in_the_clear(const Curve *curve, vec2s centre)
{
    int last = curve->count - 1;
    while (last > 0 && (fabsf(curve->points[last].x - centre.x) > CLEAR_ACROSS ||
                        fabsf(curve->points[last].y - centre.y) > CLEAR_DOWN)) {
        last--;
    }
    return curve->points[last];
}

static void draw_chosen(Canvas *canvas, const Curve *curve, Manoeuvre manoeuvre)
{
    const vec2s tip = curve->points[curve->count - 1];
    canvas_path(canvas, curve->points, curve->count, STROKE_GAUGE, COLOUR_OWN);
    canvas_ring(canvas, tip, 2 * TIP_RADIUS, STROKE_BOLD, COLOUR_OWN);
    canvas_label(canvas,
                 vec2_moved(last_in_the_clear(curve, screen_centre(canvas)), 0, -LABEL_LIFT),
                 style_label(TYPE_BODY, COLOUR_OWN, ALIGN_CENTRE), MANOEUVRE_NAMES[manoeuvre]);
}

static void draw_rejected(Canvas *canvas, const Curve *curve, Colour colour, float grade)
{
    colour = colour_faded(colour, mix(WORST_OPACITY, 1, grade));
    canvas_path(canvas, curve->points, curve->count, REJECTED_STROKE, colour);
    canvas_ring(canvas, curve->points[curve->count - 1], TIP_RADIUS, STROKE_FINE, colour);
}

void futures_draw(Canvas *canvas, const Camera *camera, const Contact *jet,
                  const Weighing *weighing)
{
    const Merits merits = commentary_merits(weighing);
    for (int place = MANOEUVRE_COUNT - 1; place >= 0; place--) {
        const Manoeuvre manoeuvre = merits.order[place];
        const Knots knots = knots_of(&weighing->paths[manoeuvre], jet);
        const Curve curve = curve_of(&knots, camera, canvas_size(canvas));
        if (curve.count < 2) {
            continue;
        }

        if (manoeuvre == weighing->chosen) {
            draw_chosen(canvas, &curve, manoeuvre);
        } else {
            draw_rejected(canvas, &curve, futures_colour(&merits, manoeuvre),
                          merits.grades[manoeuvre]);
        }
    }
}
