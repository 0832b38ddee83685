#include "client/ui/targets.h"

#include "client/ui/projection.h"
#include "client/ui/theme.h"

/* A foe square to the nose counts as this much further off than one straight ahead. */
#define OFF_NOSE_COST_M 9000.0F
#define LOYALTY 0.7F

#define NEAR_M 1200.0F
#define FAR_M 4500.0F
#define FAR_OPACITY 0.6F
#define RANGE_SHOWN_WITHIN_M 2000.0F

#define BRACKET_HALF_MIN 15.0F
#define BRACKET_HALF_MAX 90.0F
#define BRACKET_ARM 7.0F
#define OTHER_RING_SHARE 0.8F /* of the brackets */
#define NAME_WIDTH 170.0F
#define HEALTH_WIDTH 30.0F

#define ARROW_ORBIT_ACROSS 440.0F
#define ARROW_ORBIT_DOWN 262.0F
#define ARROW_SMALL 7.0F
#define ARROW_LARGE 15.0F
#define ARROW_LABEL_GAP 42.0F
#define GUIDE_DISTANCE_M 20000.0F

SeatId targets_choose(const View *view, SeatId current)
{
    const FlightState *own = &view->self.flight;
    const vec3s nose = attitude_axes(own->attitude).forward;

    SeatId best = NO_SEAT;
    float best_cost_m = INFINITY;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const vec3s offset_m = glms_vec3_sub(contact->position_m, own->position_m);
        const float off_nose = glms_vec3_distance(vec3_unit(offset_m), nose) / GLM_SQRT2f;
        const float cost_m = (glms_vec3_norm(offset_m) + OFF_NOSE_COST_M * off_nose) *
                             (contact->seat == current ? LOYALTY : 1);
        if (contact->foe && contact->status == JET_FLYING && cost_m < best_cost_m) {
            best = contact->seat;
            best_cost_m = cost_m;
        }
    }
    return best;
}

/* A chevron with its point at `tip`. */
static void draw_arrow(Canvas *canvas, vec2s tip, float angle_rad, float size, Colour colour)
{
    const float spread_rad = 0.7F;
    const vec2s points[] = {
        vec2_around(tip, -size, angle_rad - spread_rad),
        tip,
        vec2_around(tip, -size, angle_rad + spread_rad),
    };
    canvas_path(canvas, points, 3, STROKE_BOLD, colour);
}

/* On an oval round the middle, near enough to be noticed by someone who is aiming. */
static vec2s orbit_at(const Canvas *canvas, float angle_rad, float inset)
{
    const float radius =
        1 / hypotf(cosf(angle_rad) / ARROW_ORBIT_ACROSS, sinf(angle_rad) / ARROW_ORBIT_DOWN);
    return vec2_around(screen_centre(canvas), radius - inset, angle_rad);
}

static void draw_range(Canvas *canvas, vec2s at, float range_m, Colour colour)
{
    const TextStyle style = style_label(TYPE_SMALL, colour, ALIGN_CENTRE);
    if (range_m < 995) {
        canvas_print(canvas, at, style, "%ld m", 10 * lroundf(range_m / 10));
    } else {
        canvas_print(canvas, at, style, "%.1f km", (double)range_m / 1000);
    }
}

/* What there is to show of one jet. */
typedef struct Mark {
    const Contact *contact;
    const char *name;
    Projection projection;
    float range_m;
    float half_size;
    Colour colour;
    bool chosen;
} Mark;

static void draw_off_screen(Canvas *canvas, const Mark *mark)
{
    const float angle_rad = mark->projection.angle_rad;
    const float size = mix(ARROW_SMALL, ARROW_LARGE, ramp(mark->range_m, FAR_M, NEAR_M / 2));
    draw_arrow(canvas, orbit_at(canvas, angle_rad, 0), angle_rad, size, mark->colour);
    if (mark->chosen) {
        draw_arrow(canvas, orbit_at(canvas, angle_rad, -SPACE_GAP), angle_rad, size, mark->colour);
        draw_range(canvas, orbit_at(canvas, angle_rad, ARROW_LABEL_GAP), mark->range_m, COLOUR_INK);
    }
}

static void draw_brackets(Canvas *canvas, const Mark *mark)
{
    for (int corner = 0; corner < 4; corner++) {
        const float right = corner % 2 == 0 ? -1 : 1;
        const float down = corner < 2 ? -1 : 1;
        const vec2s bend =
            vec2_moved(mark->projection.at, right * mark->half_size, down * mark->half_size);
        const vec2s points[] = {
            vec2_moved(bend, -right * BRACKET_ARM, 0),
            bend,
            vec2_moved(bend, 0, -down * BRACKET_ARM),
        };
        canvas_path(canvas, points, 3, STROKE_BOLD, mark->colour);
    }
}

static void draw_chosen(Canvas *canvas, const Mark *mark)
{
    draw_brackets(canvas, mark);

    const vec2s above = vec2_moved(mark->projection.at, 0, -mark->half_size - SPACE_GAP);
    const vec2s start = vec2_moved(above, -HEALTH_WIDTH / 2, 0);
    canvas_line(canvas, start, vec2_moved(start, HEALTH_WIDTH, 0), STROKE_BOLD, COLOUR_PANEL);
    canvas_line(canvas, start, vec2_moved(start, HEALTH_WIDTH * mark->contact->health, 0),
                STROKE_BOLD, mark->colour);
    canvas_text(canvas, vec2_moved(above, 0, -TYPE_SMALL),
                style_name(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE, NAME_WIDTH), mark->name);

    const vec2s below = vec2_moved(mark->projection.at, 0, mark->half_size + TYPE_SMALL);
    draw_range(canvas, below, mark->range_m, COLOUR_INK);
    if (mark->contact->shielded) {
        canvas_text(canvas, vec2_moved(below, 0, TYPE_BODY),
                    style_label(TYPE_SMALL, COLOUR_FRIEND, ALIGN_CENTRE), "SHIELDED");
    }
}

static void draw_other(Canvas *canvas, const Mark *mark)
{
    const float radius = OTHER_RING_SHARE * mark->half_size;
    canvas_ring(canvas, mark->projection.at, radius, STROKE_FINE, mark->colour);
    if (mark->range_m < RANGE_SHOWN_WITHIN_M) {
        draw_range(canvas, vec2_moved(mark->projection.at, 0, radius + TYPE_SMALL), mark->range_m,
                   COLOUR_MUTED);
    }
}

static Mark mark_of(const Canvas *canvas, const Scene *scene, const Camera *camera,
                    const Contact *contact, bool chosen)
{
    const View *view = &scene->view;
    const vec3s from_m =
        view->self.status == JET_FLYING ? view->self.flight.position_m : camera->eye_m;
    const float range_m = glms_vec3_distance(contact->position_m, from_m);
    const Projection projection = projection_of(camera, canvas_size(canvas), contact->position_m);
    const float span_m = 1.5F * view->catalog->aircraft[contact->aircraft].hit_radius_m;
    const float opacity = chosen ? 1 : mix(1, FAR_OPACITY, ramp(range_m, NEAR_M, FAR_M));

    return (Mark){
        .contact = contact,
        .name = scene->standings[contact->seat].name.text,
        .projection = projection,
        .range_m = range_m,
        .half_size = clamp(span_m * projection.units_per_m, BRACKET_HALF_MIN, BRACKET_HALF_MAX),
        .colour = colour_faded(contact->foe ? COLOUR_FOE : COLOUR_FRIEND, opacity),
        .chosen = chosen,
    };
}

void targets_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target,
                  SeatId unmarked)
{
    for (int i = 0; i < scene->view.contact_count; i++) {
        const Contact *contact = &scene->view.contacts[i];
        if (contact->status != JET_FLYING || contact->seat == unmarked) {
            continue;
        }

        const Mark mark = mark_of(canvas, scene, camera, contact, contact->seat == target);
        if (!mark.projection.on_screen) {
            draw_off_screen(canvas, &mark);
        } else if (mark.chosen) {
            draw_chosen(canvas, &mark);
        } else {
            draw_other(canvas, &mark);
        }
    }
}

static void draw_guide(Canvas *canvas, const Camera *camera, vec3s direction, Colour colour,
                       const char *label)
{
    const vec3s goal_m = vec3_along(camera->eye_m, direction, GUIDE_DISTANCE_M);
    const Projection goal = projection_of(camera, canvas_size(canvas), goal_m);
    const float angle_rad = goal.on_screen ? GLM_PI_2f : goal.angle_rad;
    const vec2s tip =
        goal.on_screen ? vec2_moved(goal.at, 0, -SPACE_ROW) : orbit_at(canvas, angle_rad, 0);

    draw_arrow(canvas, tip, angle_rad, ARROW_LARGE, colour);
    draw_arrow(canvas, vec2_around(tip, SPACE_GAP, angle_rad), angle_rad, ARROW_LARGE, colour);
    canvas_text(canvas, vec2_around(tip, -ARROW_LABEL_GAP, angle_rad),
                style_label(TYPE_SMALL, colour, ALIGN_CENTRE), label);
}

void targets_draw_guide(Canvas *canvas, const View *view, const Camera *camera)
{
    const vec3s position_m = view->self.flight.position_m;
    if (arena_margin_m(&view->arena, position_m) < 0) {
        const vec3s middle_m = vec3_of(0, 0, lesser(position_m.z, view->arena.ceiling_m / 2));
        draw_guide(canvas, camera, vec3_unit(glms_vec3_sub(middle_m, position_m)), COLOUR_CAUTION,
                   "ARENA");
    } else if (view->bearing != NO_BEARING) {
        draw_guide(canvas, camera, view_bearing_direction(view->bearing), COLOUR_FOE, "FOE");
    }
}
