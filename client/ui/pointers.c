#include "client/ui/pointers.h"

#include "client/ui/projection.h"
#include "client/ui/theme.h"
#include "client/ui/units.h"

#define ARROW_ORBIT_ACROSS 440.0F
#define ARROW_ORBIT_DOWN 195.0F /* clear of the tip above it and of the health below */
#define DOUBLE_ARROW_SIZE 20.0F
#define DOUBLE_ARROW_GAP 9.0F
#define GUIDE_DISTANCE_M 20000.0F

void pointers_arrow(Canvas *canvas, vec2s tip, float angle_rad, float size, Colour colour)
{
    const float spread_rad = 0.7F;
    const vec2s points[] = {
        vec2_around(tip, -size, angle_rad - spread_rad),
        tip,
        vec2_around(tip, -size, angle_rad + spread_rad),
    };
    canvas_path(canvas, points, 3, STROKE_BOLD, colour);
}

void pointers_double_arrow(Canvas *canvas, vec2s tip, float angle_rad, Colour colour)
{
    pointers_arrow(canvas, tip, angle_rad, DOUBLE_ARROW_SIZE, colour);
    pointers_arrow(canvas, vec2_around(tip, -DOUBLE_ARROW_GAP, angle_rad), angle_rad,
                   DOUBLE_ARROW_SIZE, COLOUR_INK);
}

vec2s pointers_orbit(const Canvas *canvas, float angle_rad, float inset)
{
    const float radius =
        1 / hypotf(cosf(angle_rad) / ARROW_ORBIT_ACROSS, sinf(angle_rad) / ARROW_ORBIT_DOWN);
    return vec2_around(screen_centre(canvas), radius * screen_spread(canvas) - inset, angle_rad);
}

void pointers_range(Canvas *canvas, vec2s at, float range_m, Colour colour)
{
    canvas_label(canvas, at, style_label(TYPE_SMALL, colour, ALIGN_CENTRE),
                 units_range(canvas_preferences(canvas)->units, range_m).text);
}

float pointers_bearing_rad(const Camera *camera, vec3s direction)
{
    return atan2f(-glms_vec3_dot(direction, camera->axes.forward),
                  -glms_vec3_dot(direction, camera->axes.left));
}

void pointers_guide(Canvas *canvas, const Camera *camera, vec3s direction, Colour colour,
                    const char *label)
{
    const vec3s goal_m = vec3_along(camera->eye_m, direction, GUIDE_DISTANCE_M);
    const Projection goal = projection_of(camera, canvas_size(canvas), goal_m);
    const float angle_rad = goal.on_screen ? GLM_PI_2f : goal.angle_rad;
    const vec2s tip =
        goal.on_screen ? vec2_moved(goal.at, 0, -SPACE_ROW) : pointers_orbit(canvas, angle_rad, 0);

    pointers_double_arrow(canvas, tip, angle_rad, colour);
    canvas_label(canvas, vec2_around(tip, -ARROW_LABEL_GAP, angle_rad),
                 style_label(TYPE_SMALL, colour, ALIGN_CENTRE), label);
}

vec3s pointers_origin_m(const View *view, const Camera *camera)
{
    return view->self.status == JET_FLYING ? view->self.flight.position_m : camera->eye_m;
}
