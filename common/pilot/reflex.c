#include "common/pilot/reflex.h"

#define BOUNDARY_FORESIGHT_S 2.5F
#define BOUNDARY_TURN_G 7.0F
#define HOME_HEIGHT_M 2000.0F

#define FLOOR_M 120.0F
#define PULL_OUT_DELAY_S 0.5F
#define HALF_ROLL_S 1.0F
#define PULL_OUT_CLIMB 0.4F

/* The jet gains speed on the way down, which widens the pull-out. */
#define PULL_OUT_WIDENING 1.25F

/* Within this height of the floor, a dive is flattened before it needs a pull-out. */
#define FLATTEN_M 700.0F

Steering reflex_stay_inside(Steering steering, const View *view)
{
    const FlightState *jet = &view->self.flight;
    const float turn_s = glms_vec3_norm(jet->velocity_mps) / (BOUNDARY_TURN_G * GRAVITY_MPS2);
    const vec3s soon_m =
        vec3_along(jet->position_m, jet->velocity_mps, greater(turn_s, BOUNDARY_FORESIGHT_S));
    if (arena_margin_m(&view->arena, soon_m) > 0) {
        return steering;
    }

    /* Aiming straight behind would invite a half loop into the sea, so turn by the side. */
    vec3s way = vec3_unit(glms_vec3_sub(vec3_of(0, 0, HOME_HEIGHT_M), jet->position_m));
    const vec3s heading = vec3_unit(vec3_of(jet->velocity_mps.x, jet->velocity_mps.y, 0));
    if (glms_vec3_dot(way, heading) < 0) {
        const vec3s left = vec3_of(-heading.y, heading.x, 0);
        way = vec3_along(vec3_of(0, 0, way.z), left, copysignf(1, glms_vec3_dot(way, left)));
    }
    return (Steering){.aim = vec3_unit(way), .throttle = steering.throttle};
}

/* The height lost in rolling upright and pulling level. */
static float pull_out_height_m(const FlightReadings *now, const Airframe *airframe)
{
    FlightReadings pulling = *now;
    pulling.alpha_rad = now->alpha_max_rad;
    const float least_spare_g = 0.7F;
    const float spare_g = greater(flight_load_g(&pulling, airframe) - 1, least_spare_g);
    const float radius_m =
        PULL_OUT_WIDENING * now->speed_mps * now->speed_mps / (spare_g * GRAVITY_MPS2);

    const float dive = greater(-now->path.z, 0);
    const float delay_s = PULL_OUT_DELAY_S + HALF_ROLL_S * (1 - now->lift_axis.z) / 2;
    return now->speed_mps * dive * delay_s + radius_m * (1 - sqrtf(greater(1 - dive * dive, 0)));
}

static vec3s with_climb(vec3s direction, float climb)
{
    const vec3s level = vec3_unit(vec3_of(direction.x, direction.y, 0));
    return vec3_along(vec3_of(0, 0, climb), level, sqrtf(1 - climb * climb));
}

Steering reflex_avoid_ground(Steering steering, const View *view)
{
    const Airframe *airframe = view_airframe(view);
    const FlightReadings now = flight_read(&view->self.flight, airframe);
    const float spare_m = view->self.flight.position_m.z - FLOOR_M;

    if (spare_m < pull_out_height_m(&now, airframe)) {
        const vec3s way_out = vec3_along(now.path, now.lift_axis, -now.path.z / 2);
        return (Steering){.aim = vec3_unit(with_climb(way_out, PULL_OUT_CLIMB)), .throttle = 1};
    }

    const float lowest_climb = now.alpha_trim_rad - ramp(spare_m, 0, FLATTEN_M);
    if (steering.aim.z < lowest_climb && spare_m < FLATTEN_M) {
        steering.aim = vec3_unit(with_climb(steering.aim, lowest_climb));
        steering.swing_radps = glms_vec3_zero();
    }
    return steering;
}
