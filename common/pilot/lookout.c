#include "common/pilot/lookout.h"

enum {
    ESCAPE_LEGS_MAX = 28,
    SKYLINE_SAMPLES = 8,
};

#define LEG_M 90.0F

static float height_above_land_m(const Terrain *terrain, vec3s point_m)
{
    const float ground_m = terrain_height_m(terrain, point_m.x, point_m.y);
    return ground_m > 0 ? point_m.z - ground_m : INFINITY;
}

float lookout_clearance_m(const Terrain *terrain, Escape escape)
{
    const vec3s heading = vec3_unit(vec3_of(escape.path.x, escape.path.y, 0));
    float climb = escape.path.z;
    float run = glms_vec3_dot(escape.path, heading);

    /* The arc is flown in legs, each turned from the last by this angle. */
    const float tangent = LEG_M / escape.radius_m;
    const float cosine = 1 / sqrtf(1 + tangent * tangent);

    vec3s point_m = escape.start_m;
    float least_m = INFINITY;
    for (int leg = 0; leg < ESCAPE_LEGS_MAX; leg++) {
        point_m = vec3_along(point_m, heading, run * LEG_M);
        point_m.z += climb * LEG_M;
        least_m = lesser(least_m, height_above_land_m(terrain, point_m));
        if (climb > 0 && point_m.z > terrain->highest_m) {
            break;
        }

        if ((float)(leg + 1) * LEG_M > escape.straight_m && climb < LOOKOUT_ESCAPE_CLIMB) {
            const float steeper = cosine * (climb + tangent * run);
            run = cosine * (run - tangent * climb);
            climb = steeper;
        }
    }
    return least_m;
}

float lookout_skyline(const Terrain *terrain, vec3s from_m, vec3s heading, float reach_m,
                      float margin_m)
{
    float steepest = -INFINITY;
    for (int sample = 1; sample <= SKYLINE_SAMPLES; sample++) {
        const float range_m = reach_m * (float)sample / SKYLINE_SAMPLES;
        const float rise_m =
            margin_m - height_above_land_m(terrain, vec3_along(from_m, heading, range_m));
        steepest = greater(steepest, rise_m / range_m);
    }
    return isinf(steepest) ? -1 : steepest / sqrtf(1 + steepest * steepest);
}
