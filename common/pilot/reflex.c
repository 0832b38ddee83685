#include "common/pilot/reflex.h"

#include "common/pilot/lookout.h"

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

#define LAND_CLEARANCE_M 60.0F

/* An aim is lifted over the land that it would reach within this time. */
#define SKYLINE_FORESIGHT_S 4.0F

/* A turn carries on this long before the wings can be levelled. */
#define TURN_CARRIES_S 0.7F

/* How far to each side of its path the jet looks for a better way out, as a tangent. */
#define SWERVE 0.5F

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

/* What it takes to roll upright and pull as hard as the jet can. */
static Escape escape_from(const FlightState *jet, const FlightReadings *now,
                          const Airframe *airframe)
{
    FlightReadings pulling = *now;
    pulling.alpha_rad = now->alpha_max_rad;
    const float least_spare_g = 0.7F;
    const float spare_g = greater(flight_load_g(&pulling, airframe) - 1, least_spare_g);
    const float delay_s = PULL_OUT_DELAY_S + HALF_ROLL_S * (1 - now->lift_axis.z) / 2;
    const float speed_mps = greater(now->speed_mps, 1);
    return (Escape){
        .start_m = jet->position_m,
        .path = now->path,
        .straight_m = speed_mps * delay_s,
        .radius_m = PULL_OUT_WIDENING * speed_mps * speed_mps / (spare_g * GRAVITY_MPS2),
    };
}

static float height_lost_m(Escape escape)
{
    const float dive = greater(-escape.path.z, 0);
    return escape.straight_m * dive + escape.radius_m * (1 - sqrtf(greater(1 - dive * dive, 0)));
}

static vec3s with_climb(vec3s direction, float climb)
{
    const vec3s level = vec3_unit(vec3_of(direction.x, direction.y, 0));
    return vec3_along(vec3_of(0, 0, climb), level, sqrtf(1 - climb * climb));
}

static Steering no_lower_than(Steering steering, float climb)
{
    if (steering.aim.z < climb) {
        steering.aim = vec3_unit(with_climb(steering.aim, climb));
        steering.swing_radps = glms_vec3_zero();
    }
    return steering;
}

/* In a vertical dive, the way out is where the canopy points. */
static vec3s way_out(const FlightReadings *now)
{
    return vec3_along(now->path, now->lift_axis, -now->path.z / 2);
}

/* Keeps the path, or swerves to the side on which the land is lower. */
static vec3s clearest_way(const Terrain *terrain, Escape escape, const FlightReadings *now)
{
    const vec3s left = vec3_of(-now->path.y, now->path.x, 0);
    vec3s best = way_out(now);
    float best_m = lookout_clearance_m(terrain, escape);
    for (int side = -1; side <= 1; side += 2) {
        escape.path = vec3_unit(vec3_along(now->path, left, (float)side * SWERVE));
        escape.path = with_climb(escape.path, now->path.z);
        const float clearance_m = lookout_clearance_m(terrain, escape);
        if (clearance_m > best_m + LAND_CLEARANCE_M) {
            best = vec3_along(way_out(now), left, (float)side * SWERVE);
            best_m = clearance_m;
        }
    }
    return best;
}

/* The pilot may do as it likes while a pull-up would still clear the land. */
static Steering avoid_land(Steering steering, const View *view, const FlightReadings *now,
                           Escape escape)
{
    const Terrain *terrain = view->terrain;
    const float load_g = flight_load_g(now, view_airframe(view));
    const vec3s sideways = vec3_of(now->lift_axis.x, now->lift_axis.y, lesser(now->lift_axis.z, 0));
    Escape turning = escape;
    turning.path = vec3_unit(vec3_along(view->self.flight.velocity_mps, sideways,
                                        load_g * GRAVITY_MPS2 * TURN_CARRIES_S));

    if (lookout_clearance_m(terrain, escape) < LAND_CLEARANCE_M ||
        lookout_clearance_m(terrain, turning) < LAND_CLEARANCE_M) {
        const vec3s way = clearest_way(terrain, escape, now);
        const float climb = greater(LOOKOUT_ESCAPE_CLIMB, now->axes.forward.z);
        return (Steering){.aim = vec3_unit(with_climb(way, lesser(climb, 1))), .throttle = 1};
    }

    const float skyline =
        lookout_skyline(terrain, escape.start_m, with_climb(steering.aim, 0),
                        now->speed_mps * SKYLINE_FORESIGHT_S, 2 * LAND_CLEARANCE_M);
    return no_lower_than(steering, lesser(skyline, LOOKOUT_ESCAPE_CLIMB));
}

Steering reflex_avoid_ground(Steering steering, const View *view)
{
    const Airframe *airframe = view_airframe(view);
    const FlightReadings now = flight_read(&view->self.flight, airframe);
    const Escape escape = escape_from(&view->self.flight, &now, airframe);
    const float spare_m = escape.start_m.z - FLOOR_M;
    const float spare_after_escape_m = spare_m - height_lost_m(escape);

    if (spare_after_escape_m < 0) {
        steering =
            (Steering){.aim = vec3_unit(with_climb(way_out(&now), PULL_OUT_CLIMB)), .throttle = 1};
    } else if (spare_m < FLATTEN_M) {
        steering = no_lower_than(steering, now.alpha_trim_rad - ramp(spare_m, 0, FLATTEN_M));
    }

    const float highest_m = view->terrain->highest_m;
    const bool is_near_land = highest_m > 0 && spare_after_escape_m < highest_m + FLOOR_M;
    return is_near_land ? avoid_land(steering, view, &now, escape) : steering;
}
