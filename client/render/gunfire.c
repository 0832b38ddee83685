#include "client/render/gunfire.h"

#define TRACER_BLUR_S 0.018F
#define TRACER_RADIUS_M 0.36F
#define TRACER_LEAST_RAD 0.004F
#define TRACER_FADES_S 0.9F
#define TRACER_GONE_S 1.7F

/* From a cockpit, a round at the muzzle would fill the picture. */
#define CLEAR_WITHIN_M 15.0F
#define BRIGHT_BEYOND_M 70.0F

static float clearance(const Camera *camera, vec3s position_m)
{
    const float distance_m = glms_vec3_distance(position_m, camera->eye_m);
    return camera->is_inside ? ramp(distance_m, CLEAR_WITHIN_M, BRIGHT_BEYOND_M) : 1;
}

static void add_tracer(Sprites *sprites, const Tracer *tracer, Colour colour)
{
    const float tail_age_s = greater(tracer->age_s - TRACER_BLUR_S, 0);
    const vec3s head_m = ballistics_position_m(&tracer->trajectory, tracer->age_s);
    const vec3s tail_m = ballistics_position_m(&tracer->trajectory, tail_age_s);
    const float brightness = ramp(tracer->age_s, TRACER_GONE_S, TRACER_FADES_S);

    /* Above 1, the middle burns out to a paler colour than the edge. */
    const float overexposure = 1.45F;
    Knot ends[2] = {{.position_m = tail_m}, {.position_m = head_m}};
    for (int i = 0; i < 2; i++) {
        ends[i].radius_m = sprites_visible_radius_m(sprites, ends[i].position_m, TRACER_RADIUS_M,
                                                    TRACER_LEAST_RAD);
        ends[i].tint = tint_light(colour, overexposure * brightness *
                                              clearance(&sprites->camera, ends[i].position_m));
    }
    sprites_streak(sprites, ends[0], ends[1]);
}

void gunfire_add(Sprites *sprites, const Effects *effects)
{
    for (int i = 0; i < effects->tracer_count; i++) {
        const Tracer *tracer = &effects->tracers[i];
        if (tracer->age_s > 0) {
            add_tracer(sprites, tracer, tracer->from_foe ? COLOUR_FOE : COLOUR_FIRE);
        }
    }
}
