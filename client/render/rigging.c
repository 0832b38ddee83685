#include "client/render/rigging.h"

/* The fine mesh has a line of points here, along which it folds. */
#define FLAP_HINGE_SHARE 0.75F
#define PIVOT_SHARE 0.65F /* of the root of a surface that turns whole */
#define HINGE_GAP_M 0.01F

/* Of the left side. They are larger than life, to be seen from behind. */
static const Swing THROWS[MOVEMENT_COUNT] = {
    [MOVEMENT_AILERON] = {.rise_per_roll = -0.6F},
    [MOVEMENT_ELEVON] = {.rise_per_pitch = 0.32F, .rise_per_roll = -0.32F},
    [MOVEMENT_STABILATOR] = {.rise_per_pitch = 0.3F, .rise_per_roll = -0.14F},
    [MOVEMENT_RUDDER] = {.right_per_yaw = 0.55F},
};

static float distance_m(const Rib *rib, vec3s point_m)
{
    return hypotf(rib->y_m - fabsf(point_m.y), rib->z_m - point_m.z);
}

static const Rib *nearest_rib(const Surface *surface, vec3s point_m)
{
    const Rib *nearest = &surface->ribs[0];
    for (int i = 1; i < surface->rib_count; i++) {
        if (distance_m(&surface->ribs[i], point_m) < distance_m(nearest, point_m)) {
            nearest = &surface->ribs[i];
        }
    }
    return nearest;
}

Swing rigging_swing(const Surface *surface, vec3s point_m)
{
    const bool turns_whole = surface->movement == MOVEMENT_STABILATOR;
    const Rib *rib = turns_whole ? &surface->ribs[0] : nearest_rib(surface, point_m);
    const float hinge_m = rib->x_m - rib->chord_m * (turns_whole ? PIVOT_SHARE : FLAP_HINGE_SHARE);

    Swing swing = THROWS[surface->movement];
    swing.rise_per_roll *= copysignf(1, point_m.y);
    swing.behind_hinge_m = hinge_m - point_m.x;
    return turns_whole || swing.behind_hinge_m > HINGE_GAP_M ? swing : (Swing){0};
}
