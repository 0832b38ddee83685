#include "client/render/fittings.h"

static void add_nozzles(Fittings *fittings, const Section *end)
{
    Nozzle nozzle = {vec3_of(end->x_m, end->y_m, end->z_m), end->half_width_m};
    fittings->nozzles[fittings->nozzle_count++] = nozzle;
    if (end->y_m > 0) {
        nozzle.exit_m.y = -end->y_m;
        fittings->nozzles[fittings->nozzle_count++] = nozzle;
    }
}

Fittings fittings_of(const Shape *shape)
{
    Fittings fittings = {.muzzle_m =
                             vec3_of(shape->muzzle.x_m, shape->muzzle.y_m, shape->muzzle.z_m)};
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
