#include "client/ui/sight.h"

#include "client/ui/pointers.h"
#include "client/ui/projection.h"
#include "client/ui/theme.h"

/* The camera is not at the gun, so each direction is shown at this one distance from the jet.
 * Two marks then coincide exactly when their directions do. */
#define CONVERGENCE_M 500.0F

#define LEAD_SHOWN_WITHIN_RANGES 1.7F
#define LEAD_RADIUS 8.0F
#define AIM_RADIUS 19.0F
#define SIGHT_GAP 5.0F
#define SIGHT_REACH 14.0F
#define HIT_MARK_S 0.25F
#define HIT_MARK_GAP 10.0F
#define HIT_MARK_REACH 21.0F

static Projection project_direction(const Canvas *canvas, const View *view, const Camera *camera,
                                    vec3s direction)
{
    const vec3s point_m = vec3_along(view->self.flight.position_m, direction, CONVERGENCE_M);
    return projection_of(camera, canvas_size(canvas), point_m);
}

static void draw_cross(Canvas *canvas, vec2s at, float turn_rad, float gap, float reach,
                       Colour colour)
{
    for (int arm = 0; arm < 4; arm++) {
        const float angle_rad = turn_rad + (float)arm * GLM_PI_2f;
        canvas_line(canvas, vec2_around(at, gap, angle_rad), vec2_around(at, reach, angle_rad),
                    STROKE_BOLD, colour);
    }
}

static void draw_lead(Canvas *canvas, const View *view, const Camera *camera, const Contact *target)
{
    const GunSolution solution = view_lead(view, target);
    const float shown_within_m = LEAD_SHOWN_WITHIN_RANGES * view->catalog->cannon.effective_range_m;
    const Projection lead = project_direction(canvas, view, camera, solution.direction);
    if (!lead.on_screen || solution.range_m > shown_within_m) {
        return;
    }

    const Colour colour = solution.in_range ? COLOUR_CAUTION : colour_faded(COLOUR_INK, 0.6F);
    const float width = solution.in_range ? STROKE_BOLD : STROKE_FINE;
    vec2s diamond[5];
    for (int i = 0; i < 5; i++) {
        diamond[i] = vec2_around(lead.at, LEAD_RADIUS, (float)i * GLM_PI_2f);
    }
    canvas_path(canvas, diamond, 5, width, colour);

    const Projection jet = projection_of(camera, canvas_size(canvas), target->position_m);
    const vec2s apart = glms_vec2_sub(jet.at, lead.at);
    if (jet.on_screen && glms_vec2_norm(apart) > 4 * LEAD_RADIUS) {
        const float angle_rad = atan2f(apart.y, apart.x);
        canvas_line(canvas, vec2_around(lead.at, LEAD_RADIUS, angle_rad),
                    vec2_around(jet.at, -2 * LEAD_RADIUS, angle_rad), STROKE_FINE,
                    colour_faded(colour, 0.45F));
    }
}

void sight_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target)
{
    const View *view = &scene->view;
    const Contact *contact = view_contact(view, target);
    if (contact != NULL) {
        draw_lead(canvas, view, camera, contact);
    }

    const vec3s nose = attitude_axes(view->self.flight.attitude).forward;
    const Projection sight = project_direction(canvas, view, camera, nose);
    if (!sight.on_screen) {
        pointers_arrow(canvas, pointers_orbit(canvas, sight.angle_rad, 0), sight.angle_rad,
                       ARROW_LARGE, COLOUR_OWN);
        canvas_label(canvas, pointers_orbit(canvas, sight.angle_rad, ARROW_LABEL_GAP),
                     style_label(TYPE_SMALL, COLOUR_OWN, ALIGN_CENTRE), "NOSE");
        return;
    }

    canvas_claim(canvas, box_around(sight.at, SIGHT_GAP, SIGHT_GAP));
    const bool ready = view->weapons_hot && !view->self.cannon.overheated;
    draw_cross(canvas, sight.at, 0, SIGHT_GAP, SIGHT_REACH, ready ? COLOUR_OWN : COLOUR_MUTED);
    if (scene->since_hit_scored_s < HIT_MARK_S) {
        const float fresh = ramp(scene->since_hit_scored_s, HIT_MARK_S, HIT_MARK_S / 2);
        draw_cross(canvas, sight.at, GLM_PI_4f, HIT_MARK_GAP, HIT_MARK_REACH,
                   colour_faded(COLOUR_INK, fresh));
    }
}

void sight_draw_of(Canvas *canvas, const Camera *camera, const Contact *jet)
{
    const vec3s nose = attitude_axes(jet->attitude).forward;
    const Projection sight = projection_of(camera, canvas_size(canvas),
                                           vec3_along(jet->position_m, nose, CONVERGENCE_M));
    if (sight.on_screen) {
        draw_cross(canvas, sight.at, 0, SIGHT_GAP, SIGHT_REACH, COLOUR_FOE);
    }
}

void sight_draw_aim(Canvas *canvas, const View *view, const Camera *camera, vec3s aim)
{
    const Projection ring = project_direction(canvas, view, camera, aim);
    if (ring.on_screen) {
        canvas_ring(canvas, ring.at, AIM_RADIUS, STROKE_FINE, colour_faded(COLOUR_INK, 0.9F));
    }
}
