#include "common/combat/ballistics.h"

#include "common/flight/atmosphere.h"

Trajectory ballistics_fire(const FlightState *jet, vec3s barrel, const Cannon *cannon)
{
    /* Keeps the closed form, which divides by the drag, well away from zero. */
    const float thinnest_air = 0.2F;

    const vec3s velocity_mps = vec3_along(jet->velocity_mps, barrel, cannon->muzzle_speed_mps);
    const float density = greater(atmosphere_at(jet->position_m.z).density_ratio, thinnest_air);
    return (Trajectory){
        .origin_m = jet->position_m,
        .direction = vec3_unit(velocity_mps),
        .speed_mps = greater(glms_vec3_norm(velocity_mps), 1),
        .drag_per_m = cannon->drag_per_m * density,
    };
}

vec3s ballistics_scatter(const FlightState *jet, const Cannon *cannon, float across, float up)
{
    const Axes axes = attitude_axes(jet->attitude);
    const float spread_rad = cannon->spread_mrad / 1000;

    const vec3s sideways = vec3_along(axes.forward, axes.left, across * spread_rad);
    return vec3_unit(vec3_along(sideways, axes.up, up * spread_rad));
}

float ballistics_distance_m(const Trajectory *trajectory, float age_s)
{
    const float slowing = trajectory->drag_per_m * trajectory->speed_mps * age_s;
    return log1pf(slowing) / trajectory->drag_per_m;
}

vec3s ballistics_position_m(const Trajectory *trajectory, float age_s)
{
    const float distance_m = ballistics_distance_m(trajectory, age_s);
    vec3s position_m = vec3_along(trajectory->origin_m, trajectory->direction, distance_m);
    position_m.z -= ballistics_drop_m(trajectory, age_s);
    return position_m;
}

float ballistics_drop_m(const Trajectory *trajectory, float age_s)
{
    /* Drag slows the fall too. This ratio follows the exact solution to within 2%. */
    const float slowing = trajectory->drag_per_m * trajectory->speed_mps * age_s;
    const float share_of_free_fall = (6 + 2 * slowing) / (6 + 4 * slowing);
    return GRAVITY_MPS2 * age_s * age_s / 2 * share_of_free_fall;
}

float ballistics_closest_m(vec3s from_m, vec3s to_m)
{
    return glms_vec3_norm(ballistics_nearest_m(from_m, to_m));
}

vec3s ballistics_nearest_m(vec3s from_m, vec3s to_m)
{
    const float tiny = 1e-6F;
    const vec3s travel_m = glms_vec3_sub(to_m, from_m);
    const float share = -glms_vec3_dot(from_m, travel_m) / (glms_vec3_norm2(travel_m) + tiny);
    return vec3_along(from_m, travel_m, clamp(share, 0, 1));
}
