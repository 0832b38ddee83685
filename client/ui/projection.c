#include "client/ui/projection.h"

#define EDGE_CLEARANCE 12.0F
#define NEAREST_M 1.0F

Projection projection_of(const Camera *camera, vec2s screen_size, vec3s position_m)
{
    const vec2s half = glms_vec2_scale(screen_size, 0.5F);
    const vec3s seen_m = camera_sees_m(camera, position_m);
    const float units_per_m = half.y / (camera->half_height * greater(seen_m.z, NEAREST_M));
    const vec2s offset = {{seen_m.x * units_per_m, -seen_m.y * units_per_m}};

    return (Projection){
        .at = glms_vec2_add(half, offset),
        .on_screen = seen_m.z > NEAREST_M && fabsf(offset.x) < half.x - EDGE_CLEARANCE &&
                     fabsf(offset.y) < half.y - EDGE_CLEARANCE,
        .angle_rad = atan2f(offset.y, offset.x),
        .units_per_m = units_per_m,
    };
}
