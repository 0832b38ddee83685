#include "client/ui/objectives.h"

#include <stdio.h>

#include "client/ui/pointers.h"
#include "client/ui/projection.h"
#include "client/ui/theme.h"

#define ICON_SIZE 8.0F
#define LIFT_MIN 44.0F /* of the icon above its place, to clear a carrier's own mark */
#define LIFT_MAX 150.0F
#define EDGE_INSET 56.0F /* inside the arrows to foes */
#define TAG_SPAN 76.0F
#define QUIET_OPACITY 0.9F

const TeamFlag *objectives_carried(const View *view)
{
    for (int side = 0; side < view->flag_count; side++) {
        const TeamFlag *flag = &view->flags[side].flag;
        if (flag->state == TEAM_FLAG_CARRIED && flag->carrier == view->seat) {
            return flag;
        }
    }
    return NULL;
}

Objective objectives_for(const View *view, int side)
{
    static const char *const OURS[TEAM_FLAG_STATE_COUNT] = {
        [TEAM_FLAG_HOME] = "DEFEND", [TEAM_FLAG_CARRIED] = "CHASE", [TEAM_FLAG_DROPPED] = "RESCUE"};
    static const char *const THEIRS[TEAM_FLAG_STATE_COUNT] = {
        [TEAM_FLAG_HOME] = "TAKE", [TEAM_FLAG_CARRIED] = "ESCORT", [TEAM_FLAG_DROPPED] = "TAKE"};

    const FlagSighting *sighting = &view->flags[side];
    const TeamFlag *flag = &sighting->flag;
    if (flag == objectives_carried(view)) {
        return (Objective){
            .errand = "SCORE",
            .team = team_of_side(1 - side),
            .is_base = true,
            .is_urgent = true,
            .bearing = NO_BEARING,
            .position_m = view->flags[1 - side].base_m,
        };
    }

    const Team team = team_of_side(side);
    return (Objective){
        .errand = (team == view->self.team ? OURS : THEIRS)[flag->state],
        .team = team,
        .is_urgent = flag->state != TEAM_FLAG_HOME,
        .bearing = sighting->bearing,
        .position_m = flag->position_m,
        .returns_in_s = flag->state == TEAM_FLAG_DROPPED ? flag->returns_in_s : 0,
    };
}

static void draw_icon(Canvas *canvas, vec2s at, bool is_base, Colour colour)
{
    if (is_base) {
        canvas_ring(canvas, at, ICON_SIZE, STROKE_BOLD, colour);
        canvas_ring(canvas, at, ICON_SIZE / 3, STROKE_BOLD, colour);
        return;
    }

    const vec2s top = vec2_moved(at, -ICON_SIZE, -ICON_SIZE);
    canvas_line(canvas, vec2_moved(top, 0, ICON_SIZE / 2),
                vec2_moved(top, 2 * ICON_SIZE, ICON_SIZE / 2), 1.3F * ICON_SIZE, colour);
    canvas_line(canvas, top, vec2_moved(top, 0, 2 * ICON_SIZE), STROKE_FINE, COLOUR_INK);
}

/* The icon, with the errand above it and the range below. */
static void draw_tag(Canvas *canvas, vec2s at, const Objective *objective, float range_m)
{
    const float opacity = objective->is_urgent ? 1 : QUIET_OPACITY;
    const Colour words = colour_faded(objective->is_urgent ? COLOUR_CAUTION : COLOUR_INK, opacity);
    const TextStyle style = style_label(TYPE_SMALL, words, ALIGN_CENTRE);
    const vec2s above = vec2_moved(at, 0, -SPACE_MARGIN);

    draw_icon(canvas, at, objective->is_base, colour_of_side(objective->team));
    if (objective->returns_in_s > 0) {
        char countdown[32];
        snprintf(countdown, sizeof countdown, "%s  %d s", objective->errand,
                 whole_s(objective->returns_in_s));
        canvas_label(canvas, above, style, countdown);
    } else {
        canvas_label(canvas, above, style, objective->errand);
    }
    if (objective->bearing == NO_BEARING) {
        pointers_range(canvas, vec2_moved(at, 0, SPACE_MARGIN), range_m,
                       colour_faded(COLOUR_INK, opacity));
    }
}

/* Returns where its tag is, which is clear of the one at `taken`. */
static vec2s draw_objective(Canvas *canvas, const View *view, const Camera *camera,
                            const Objective *objective, vec2s taken)
{
    const vec3s origin_m = pointers_origin_m(view, camera);
    const vec3s place_m =
        objective->bearing == NO_BEARING
            ? objective->position_m
            : vec3_along(origin_m, view_bearing_direction(objective->bearing), WORLD_REACH_M);
    const Projection seen = projection_of(camera, canvas_size(canvas), place_m);
    const float lift = lesser(LIFT_MIN + TEAM_FLAG_REACH_M * seen.units_per_m, LIFT_MAX);

    vec2s at = seen.on_screen ? vec2_moved(seen.at, 0, -lift)
                              : pointers_orbit(canvas, seen.angle_rad, EDGE_INSET);
    const vec2s apart = glms_vec2_sub(at, taken);
    if (glms_vec2_norm(apart) < TAG_SPAN) {
        at = vec2_around(taken, TAG_SPAN, atan2f(apart.y, apart.x));
    }

    draw_tag(canvas, at, objective, glms_vec3_distance(place_m, origin_m));
    if (!seen.on_screen) {
        pointers_arrow(canvas, vec2_around(at, ARROW_LABEL_GAP, seen.angle_rad), seen.angle_rad,
                       ARROW_LARGE, side_ink(objective->team));
    }
    return at;
}

void objectives_draw(Canvas *canvas, const View *view, const Camera *camera)
{
    vec2s taken = vec2_of(-TAG_SPAN, -TAG_SPAN);
    for (int side = 0; side < view->flag_count; side++) {
        /* A flag at home would lie under the carrier's mark on that same base. */
        const bool is_covered =
            objectives_carried(view) != NULL && view->flags[side].flag.state == TEAM_FLAG_HOME;
        if (!is_covered) {
            const Objective objective = objectives_for(view, side);
            taken = draw_objective(canvas, view, camera, &objective, taken);
        }
    }
}
