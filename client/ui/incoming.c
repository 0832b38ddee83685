#include "client/ui/incoming.h"

#include "client/ui/pointers.h"
#include "client/ui/theme.h"

#define AIMED_WITHIN_RAD 0.35F /* wide enough for the lead on a crossing jet */
#define HARMLESS_BEYOND_RANGES 1.5F
#define FADE_S 1.2F
#define ARC_RADIUS 105.0F
#define ARC_HALF_SWEEP_RAD 0.26F

static bool fires_this_way(const View *view, const Contact *contact)
{
    const vec3s offset_m = glms_vec3_sub(view->self.flight.position_m, contact->position_m);
    const float reach_m = HARMLESS_BEYOND_RANGES * view->catalog->cannon.effective_range_m;
    const vec3s nose = attitude_axes(contact->attitude).forward;
    return contact->foe && contact->firing && contact->status == JET_FLYING &&
           glms_vec3_norm(offset_m) < reach_m &&
           glms_vec3_dot(nose, vec3_unit(offset_m)) > cosf(AIMED_WITHIN_RAD);
}

/* The server gives only a compass point, so a foe who fires from there gives a truer direction. */
static Gunman hit_from(const Incoming *incoming, const Scene *scene)
{
    const int8_t bearing = scene->view.self.hit_bearing;
    if (bearing == NO_BEARING) {
        return (Gunman){0};
    }

    Gunman hit = {view_bearing_direction(bearing), ramp(scene->since_hit_taken_s, FADE_S, 0)};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Gunman *gunman = &incoming->gunmen[seat];
        if (gunman->presence > 0 && view_bearing_of(gunman->direction) == bearing) {
            hit.direction = gunman->direction;
        }
    }
    return hit;
}

void incoming_update(Incoming *incoming, const Scene *scene, float elapsed_s)
{
    const View *view = &scene->view;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        Gunman *gunman = &incoming->gunmen[seat];
        gunman->presence = greater(gunman->presence - elapsed_s / FADE_S, 0);
    }

    for (int i = 0; i < view->contact_count && view->self.status == JET_FLYING; i++) {
        const Contact *contact = &view->contacts[i];
        if (fires_this_way(view, contact)) {
            const vec3s offset_m = glms_vec3_sub(contact->position_m, view->self.flight.position_m);
            incoming->gunmen[contact->seat] = (Gunman){vec3_unit(offset_m), 1};
        }
    }
    incoming->hit = hit_from(incoming, scene);
}

static void draw_arc(Canvas *canvas, const Camera *camera, vec3s direction, float width,
                     Colour colour)
{
    const vec2s centre = screen_centre(canvas);
    const float radius = ARC_RADIUS * screen_spread(canvas);
    const float angle_rad = pointers_bearing_rad(camera, direction);
    canvas_arc(canvas, centre, radius, angle_rad - ARC_HALF_SWEEP_RAD,
               angle_rad + ARC_HALF_SWEEP_RAD, width, colour);
    pointers_arrow(canvas, vec2_around(centre, radius + TYPE_SMALL, angle_rad), angle_rad,
                   ARROW_SMALL, colour);
}

void incoming_draw(const Incoming *incoming, Canvas *canvas, const Camera *camera)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Gunman *gunman = &incoming->gunmen[seat];
        if (gunman->presence > 0) {
            draw_arc(canvas, camera, gunman->direction, STROKE_BOLD,
                     colour_faded(COLOUR_CAUTION, gunman->presence));
        }
    }
    if (incoming->hit.presence > 0) {
        draw_arc(canvas, camera, incoming->hit.direction, STROKE_GAUGE,
                 colour_faded(COLOUR_FOE, incoming->hit.presence));
    }
}
