#include "client/ui/radar.h"

#include "client/ui/crowd.h"
#include "client/ui/pointers.h"
#include "client/ui/theme.h"
#include "client/ui/units.h"

#define RIM (RADAR_RADIUS - 7)
#define UNITS_PER_M (RIM / RADAR_REACH_M)
#define BLIP_SIZE 7.0F
#define TARGET_RADIUS 7.5F
#define DOT_RADIUS 2.5F
#define SPECK_RADIUS 1.3F
#define SPECK_OPACITY 0.6F
#define FLAG_SIDE 7.0F
#define GRID_OPACITY 0.3F
#define STEEP_SINE 0.95F

typedef struct Scope {
    Canvas *canvas;
    const Camera *camera;
    vec2s centre;
    vec3s origin_m;
} Scope;

/* Looking straight down, the top of the picture takes over as the way ahead. */
static vec2s turned(const Camera *camera, vec3s vector)
{
    const Axes *axes = &camera->axes;
    const float steepness = ramp(fabsf(axes->forward.z), STEEP_SINE, 1);
    const vec3s way = vec3_along(axes->forward, axes->up, -axes->forward.z * steepness);
    const vec2s ahead = glms_vec2_normalize(vec2_of(way.x, way.y));
    return vec2_of(vector.x * ahead.y - vector.y * ahead.x,
                   -vector.x * ahead.x - vector.y * ahead.y);
}

vec2s radar_place(const Camera *camera, vec3s offset_m)
{
    const vec2s place = glms_vec2_scale(turned(camera, offset_m), UNITS_PER_M);
    return glms_vec2_scale(place, RIM / greater(glms_vec2_norm(place), RIM));
}

static vec2s spot(const Scope *scope, vec3s position_m)
{
    const vec3s offset_m = glms_vec3_sub(position_m, scope->origin_m);
    return glms_vec2_add(scope->centre, radar_place(scope->camera, offset_m));
}

static void draw_jet(const Scope *scope, vec2s at, vec3s velocity_mps, Colour colour)
{
    const vec2s way = turned(scope->camera, velocity_mps);
    const float angle_rad = atan2f(way.y, way.x);
    pointers_arrow(scope->canvas, vec2_around(at, BLIP_SIZE / 2, angle_rad), angle_rad, BLIP_SIZE,
                   colour);
}

static void draw_face(const Scope *scope)
{
    Canvas *canvas = scope->canvas;
    const Colour grid = colour_faded(COLOUR_MUTED, GRID_OPACITY);
    canvas_disc(canvas, scope->centre, RADAR_RADIUS, COLOUR_PANEL);
    canvas_ring(canvas, scope->centre, RADAR_RADIUS, STROKE_FINE, COLOUR_MUTED);
    canvas_ring(canvas, scope->centre, RIM / 2, 1, grid);

    const vec2s size = canvas_size(canvas);
    const float in_view_rad = atanf(scope->camera->half_height * size.x / size.y);
    const vec2s wedge[] = {
        vec2_around(scope->centre, RADAR_RADIUS, -GLM_PI_2f - in_view_rad),
        scope->centre,
        vec2_around(scope->centre, RADAR_RADIUS, -GLM_PI_2f + in_view_rad),
    };
    canvas_path(canvas, wedge, 3, 1, grid);
}

/* The stretch of each of the arena's four walls that is within reach. */
static void draw_walls(const Scope *scope, float half_width_m)
{
    for (int wall = 0; wall < 4; wall++) {
        const int across = wall % 2;
        const int along = 1 - across;
        vec3s from_m = scope->origin_m;
        from_m.raw[across] = wall < 2 ? -half_width_m : half_width_m;
        vec3s to_m = from_m;

        const float away_m = from_m.raw[across] - scope->origin_m.raw[across];
        const float half_chord_m =
            sqrtf(greater(RADAR_REACH_M * RADAR_REACH_M - away_m * away_m, 0));
        from_m.raw[along] = greater(from_m.raw[along] - half_chord_m, -half_width_m);
        to_m.raw[along] = lesser(to_m.raw[along] + half_chord_m, half_width_m);
        if (from_m.raw[along] < to_m.raw[along]) {
            canvas_line(scope->canvas, spot(scope, from_m), spot(scope, to_m), 1, COLOUR_CAUTION);
        }
    }
}

static void draw_flags(const Scope *scope, const View *view)
{
    for (int side = 0; side < view->flag_count; side++) {
        const FlagSighting *sighting = &view->flags[side];
        const Colour colour = colour_of_side(team_of_side(side));
        canvas_ring(scope->canvas, spot(scope, sighting->base_m), FLAG_SIDE, 1, colour);
        if (sighting->bearing == NO_BEARING) {
            canvas_disc(scope->canvas, spot(scope, sighting->flag.position_m), FLAG_SIDE / 2,
                        colour);
        }
    }
}

/* One of a crowd is only a speck, and is not kept on the rim. */
static void draw_speck(const Scope *scope, const Contact *contact)
{
    const vec3s offset_m = glms_vec3_sub(contact->position_m, scope->origin_m);
    if (hypotf(offset_m.x, offset_m.y) < RADAR_REACH_M) {
        canvas_disc(scope->canvas, spot(scope, contact->position_m), SPECK_RADIUS,
                    colour_faded(contact->foe ? COLOUR_FOE : COLOUR_OWN, SPECK_OPACITY));
    }
}

static void draw_contacts(const Scope *scope, const View *view, SeatId target)
{
    const Crowd crowd = crowd_around(view, scope->origin_m);
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (contact->status != JET_FLYING) {
            continue;
        }

        const vec2s at = spot(scope, contact->position_m);
        if (contact->seat != target && !crowd_marks(&crowd, contact)) {
            draw_speck(scope, contact);
        } else if (contact->foe) {
            draw_jet(scope, at, contact->velocity_mps, COLOUR_FOE);
        } else {
            canvas_ring(scope->canvas, at, DOT_RADIUS, STROKE_FINE, COLOUR_OWN);
        }
        if (contact->seat == target) {
            canvas_ring(scope->canvas, at, TARGET_RADIUS, 1, COLOUR_INK);
        }
    }

    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        if (!missile->has_ended && missile->target == view->seat) {
            canvas_disc(scope->canvas, spot(scope, missile->motion.position_m), DOT_RADIUS,
                        COLOUR_CAUTION);
        }
    }
}

void radar_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target)
{
    const View *view = &scene->view;
    const float inset = SPACE_MARGIN + RADAR_RADIUS;
    const Scope scope = {
        .canvas = canvas,
        .camera = camera,
        .centre = vec2_moved(canvas_size(canvas), -inset, -inset),
        .origin_m = view->self.flight.position_m,
    };
    if (!canvas_reserve(canvas, box_around(scope.centre, RADAR_RADIUS, RADAR_RADIUS))) {
        return;
    }

    draw_face(&scope);
    draw_walls(&scope, view->arena.half_width_m);
    draw_flags(&scope, view);
    draw_jet(&scope, scope.centre, view->self.flight.velocity_mps, COLOUR_INK);
    draw_contacts(&scope, view, target);
    canvas_text(canvas, vec2_moved(scope.centre, RADAR_RADIUS, RADAR_RADIUS),
                style_label(TYPE_TINY, COLOUR_INK, ALIGN_RIGHT),
                units_range(canvas_preferences(canvas)->units, RADAR_REACH_M).text);
}
