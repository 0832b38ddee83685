#include "client/ui/seeker.h"

#include <stdio.h>

#include "client/ui/projection.h"
#include "client/ui/theme.h"

#define CONE_SHOWN_AT_M 2000.0F
#define CONE_DASH_RAD 0.1F
#define CONE_IDLE_OPACITY 0.55F
#define CONE_SEEKING_OPACITY 1.0F

#define LOCK_RADIUS_WIDE 72.0F
#define LOCK_RADIUS_TIGHT 60.0F

/* From the middle: under the gun's gauge, where it hides nothing that is aimed at. */
#define HINT_RIGHT 240.0F
#define HINT_DOWN 112.0F

enum {
    CONE_DASHES = 24,
};

static void draw_cone(Canvas *canvas, const View *view, const Camera *camera)
{
    const FlightState *jet = &view->self.flight;
    const vec3s ahead_m =
        vec3_along(jet->position_m, attitude_axes(jet->attitude).forward, CONE_SHOWN_AT_M);
    const Projection nose = projection_of(camera, canvas_size(canvas), ahead_m);
    if (!nose.on_screen) {
        return;
    }

    const float cone_rad = view->catalog->missile.lock_cone_deg * RADIANS_PER_DEGREE;
    const float radius = CONE_SHOWN_AT_M * tanf(cone_rad) * nose.units_per_m;
    const float opacity = view->self.lock.progress > 0 ? CONE_SEEKING_OPACITY : CONE_IDLE_OPACITY;
    for (int dash = 0; dash < CONE_DASHES; dash++) {
        const float from_rad = 2 * GLM_PIf * (float)dash / CONE_DASHES;
        canvas_arc(canvas, nose.at, radius, from_rad, from_rad + CONE_DASH_RAD, STROKE_FINE,
                   colour_faded(COLOUR_OWN, opacity));
    }
}

static void draw_lock(Canvas *canvas, vec2s at, float progress)
{
    const float radius = mix(LOCK_RADIUS_WIDE, LOCK_RADIUS_TIGHT, progress);
    if (progress < 1) {
        canvas_arc(canvas, at, radius, -GLM_PI_2f, -GLM_PI_2f + 2 * GLM_PIf * progress, STROKE_FINE,
                   COLOUR_OWN);
        return;
    }

    canvas_ring(canvas, at, radius, STROKE_BOLD, COLOUR_CAUTION);
    canvas_label(canvas, vec2_moved(at, 0, -radius - TYPE_SMALL),
                 style_label(TYPE_BODY, COLOUR_CAUTION, ALIGN_CENTRE), "LOCK");
}

static void draw_hint(Canvas *canvas, Prompts prompts)
{
    char hint[2 * LABEL_BYTES_MAX];
    snprintf(hint, sizeof hint, "%s launches", prompt_for(prompts, ACTION_LAUNCH).text);

    const float spread = screen_spread(canvas);
    canvas_label(canvas, vec2_moved(screen_centre(canvas), HINT_RIGHT * spread, HINT_DOWN * spread),
                 style_name(TYPE_SMALL, COLOUR_CAUTION, ALIGN_CENTRE, 0), hint);
}

void seeker_draw(Canvas *canvas, const View *view, const Camera *camera, Prompts prompts)
{
    if (!view->has_missiles || !view->weapons_hot || view->self.missiles.count == 0) {
        return;
    }
    draw_cone(canvas, view, camera);

    const Lock lock = view->self.lock;
    const Contact *target = view_contact(view, lock.target);
    if (target != NULL && target->status == JET_FLYING && lock.progress > 0) {
        if (lock.progress >= 1) {
            draw_hint(canvas, prompts);
        }
        const Projection seen = projection_of(camera, canvas_size(canvas), target->position_m);
        if (seen.on_screen) {
            draw_lock(canvas, seen.at, lock.progress);
        }
    }
}
