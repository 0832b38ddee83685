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

void incoming_update(Incoming *incoming, const View *view, float elapsed_s)
{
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
}

void incoming_draw(const Incoming *incoming, Canvas *canvas, const Scene *scene,
                   const Camera *camera)
{
    const vec2s centre = screen_centre(canvas);
    const Colour ink = scene->since_hit_taken_s < FADE_S ? COLOUR_FOE : COLOUR_CAUTION;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Gunman *gunman = &incoming->gunmen[seat];
        if (gunman->presence <= 0) {
            continue;
        }

        const float angle_rad = pointers_bearing_rad(camera, gunman->direction);
        const Colour colour = colour_faded(ink, gunman->presence);
        canvas_arc(canvas, centre, ARC_RADIUS, angle_rad - ARC_HALF_SWEEP_RAD,
                   angle_rad + ARC_HALF_SWEEP_RAD, STROKE_GAUGE, colour);
        pointers_arrow(canvas, vec2_around(centre, ARC_RADIUS + TYPE_SMALL, angle_rad), angle_rad,
                       ARROW_SMALL, colour);
    }
}
