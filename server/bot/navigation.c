#include "server/bot/navigation.h"

#define TURN_G 6.0F
#define WALL_MARGIN_M 1000.0F
#define LAND_MARGIN_M 400.0F
#define SEARCH_HEIGHT_M 2000.0F
#define BEARING_REACH_M 3000.0F

/* How far round the circle an orbit aims, as a tangent. */
#define ORBIT_LEAD 2.0F

/* A jet dashes only towards a point that is far ahead, as speed would widen its next turn. */
#define DASH_RANGE_M 1200.0F
#define DASH_COSINE 0.8F
#define TURNING_SPEED_MPS 240.0F
#define THROTTLE_BAND_MPS 30.0F

/* A point inside the turning circle would be circled for ever, so the jet first flies on. */
Steering navigation_fly_through(const View *view, vec3s point_m)
{
    const FlightState *jet = &view->self.flight;
    const vec3s offset_m = glms_vec3_sub(point_m, jet->position_m);
    const vec3s path = vec3_unit(jet->velocity_mps);
    const float aside_m = glms_vec3_norm(glms_vec3_cross(offset_m, path));
    const float radius_m = glms_vec3_norm2(jet->velocity_mps) / (TURN_G * GRAVITY_MPS2);
    const float turning_throttle = ramp(glms_vec3_norm(jet->velocity_mps) - TURNING_SPEED_MPS,
                                        2 * THROTTLE_BAND_MPS, -THROTTLE_BAND_MPS);

    if (glms_vec3_norm2(offset_m) < 2 * radius_m * (aside_m - TEAM_FLAG_REACH_M)) {
        return (Steering){.aim = vec3_unit(vec3_of(path.x, path.y, 0)),
                          .throttle = turning_throttle};
    }

    const vec3s way = vec3_unit(offset_m);
    const bool dashes =
        glms_vec3_dot(way, path) > DASH_COSINE && glms_vec3_norm(offset_m) > DASH_RANGE_M;
    return (Steering){.aim = way, .throttle = dashes ? 1 : turning_throttle};
}

vec3s navigation_made_safe_m(const View *view, vec3s point_m)
{
    const float reach_m = greater(view->arena.half_width_m - WALL_MARGIN_M, 0);
    return vec3_of(clamp(point_m.x, -reach_m, reach_m), clamp(point_m.y, -reach_m, reach_m),
                   clamp(point_m.z, view->terrain->highest_m + LAND_MARGIN_M,
                         view->arena.ceiling_m - WALL_MARGIN_M));
}

vec3s navigation_middle_m(const View *view)
{
    return navigation_made_safe_m(view, vec3_of(0, 0, SEARCH_HEIGHT_M));
}

vec3s navigation_along_bearing_m(const View *view, int8_t bearing)
{
    const vec3s middle_m = navigation_middle_m(view);
    if (bearing == NO_BEARING) {
        return middle_m;
    }
    const vec3s own_m = view->self.flight.position_m;
    return vec3_along(vec3_of(own_m.x, own_m.y, middle_m.z), view_bearing_direction(bearing),
                      BEARING_REACH_M);
}

vec3s navigation_orbit_m(const View *view, vec3s centre_m, float radius_m)
{
    const FlightState *jet = &view->self.flight;
    const vec3s out =
        vec3_unit(vec3_of(jet->position_m.x - centre_m.x, jet->position_m.y - centre_m.y, 0));
    const vec3s round = vec3_of(-out.y, out.x, 0);
    const float lead = copysignf(ORBIT_LEAD, glms_vec3_dot(round, jet->velocity_mps));
    return vec3_along(centre_m, vec3_unit(vec3_along(out, round, lead)), radius_m);
}
