#include "client/render/fittings.h"

#define ROUNDEL_SPAN_SHARE 0.68F
#define ROUNDEL_RADIUS_M 0.55F

static void add_nozzles(Fittings *fittings, const Section *end)
{
    Nozzle nozzle = {vec3_of(end->x_m, end->y_m, end->z_m), end->half_width_m};
    fittings->nozzles[fittings->nozzle_count++] = nozzle;
    if (end->y_m > 0) {
        nozzle.exit_m.y = -end->y_m;
        fittings->nozzles[fittings->nozzle_count++] = nozzle;
    }
}

/* Wings are told from other surfaces by their ailerons. */
static vec3s roundel_of(const Shape *shape)
{
    for (int i = 0; i < shape->surface_count; i++) {
        const Surface *wing = &shape->surfaces[i];
        if (wing->movement == MOVEMENT_AILERON || wing->movement == MOVEMENT_ELEVON) {
            const Rib *root = &wing->ribs[0];
            const Rib *tip = &wing->ribs[wing->rib_count - 1];
            return glms_vec3_lerp(
                vec3_of(root->x_m - root->chord_m / 2, root->y_m, ROUNDEL_RADIUS_M),
                vec3_of(tip->x_m - tip->chord_m / 2, tip->y_m, ROUNDEL_RADIUS_M),
                ROUNDEL_SPAN_SHARE);
        }
    }
    return glms_vec3_zero();
}

Fittings fittings_of(const Shape *shape)
{
    Fittings fittings = {
        .muzzle_m = vec3_of(shape->muzzle.x_m, shape->muzzle.y_m, shape->muzzle.z_m),
        .roundel_m = roundel_of(shape),
    };
    for (int i = 0; i < shape->body_count; i++) {
        const Body *body = &shape->bodies[i];
        if (body->kind == PART_NOZZLE) {
            add_nozzles(&fittings, &body->sections[body->section_count - 1]);
        }
    }

    for (int i = 0; i < shape->surface_count; i++) {
        const Surface *surface = &shape->surfaces[i];
        const Rib *tip = &surface->ribs[surface->rib_count - 1];
        if (tip->y_m > fittings.left_wingtip_m.y) {
            fittings.left_wingtip_m = vec3_of(tip->x_m - tip->chord_m, tip->y_m, tip->z_m);
        }
    }
    return fittings;
}
