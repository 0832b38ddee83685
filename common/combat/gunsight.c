#include "common/combat/gunsight.h"

#include "common/combat/ballistics.h"

enum {
    REFINEMENTS = 5,
};

Motion motion_advance(Motion motion, float seconds)
{
    /* In a steady turn the acceleration swings round with the velocity. */
    const float slowest_squared = 2500;
    const float speed_squared = greater(glms_vec3_norm2(motion.velocity_mps), slowest_squared);
    const float turn_rate_squared = glms_vec3_norm2(motion.acceleration_mps2) / speed_squared;
    const vec3s jerk = glms_vec3_scale(motion.velocity_mps, -turn_rate_squared);

    const vec3s mean_acceleration = vec3_along(motion.acceleration_mps2, jerk, seconds / 2);
    const vec3s bend = vec3_along(motion.acceleration_mps2, jerk, seconds / 3);
    const vec3s mean_velocity = vec3_along(motion.velocity_mps, bend, seconds / 2);
    return (Motion){
        .position_m = vec3_along(motion.position_m, mean_velocity, seconds),
        .velocity_mps = vec3_along(motion.velocity_mps, mean_acceleration, seconds),
        .acceleration_mps2 = vec3_along(motion.acceleration_mps2, jerk, seconds),
    };
}

/* A round keeps the jet's own velocity, so the barrel must lean against its sideways part. */
static vec3s barrel_for(vec3s course, const FlightState *shooter, const Cannon *cannon)
{
    const vec3s carried = glms_vec3_scale(shooter->velocity_mps, 1 / cannon->muzzle_speed_mps);
    const vec3s drift = vec3_along(carried, course, -glms_vec3_dot(carried, course));
    const float along = sqrtf(greater(1 - glms_vec3_norm2(drift), 0));
    return vec3_unit(glms_vec3_sub(glms_vec3_scale(course, along), drift));
}

GunSolution gunsight_solve(const FlightState *shooter, Motion target, const Cannon *cannon)
{
    const vec3s offset_m = glms_vec3_sub(target.position_m, shooter->position_m);
    const float farthest_m = 4 * cannon->effective_range_m;

    GunSolution solution = {.range_m = glms_vec3_norm(offset_m)};
    vec3s aim_m = offset_m;
    for (int i = 0; i < REFINEMENTS; i++) {
        const vec3s barrel = barrel_for(vec3_unit(aim_m), shooter, cannon);
        const Trajectory round = ballistics_fire(shooter, barrel, cannon);
        const float time_s = ballistics_time_s(&round, lesser(glms_vec3_norm(aim_m), farthest_m));
        solution.flight_s = lesser(time_s, cannon->round_life_s);

        const Motion met = motion_advance(target, solution.flight_s);
        aim_m = glms_vec3_sub(met.position_m, shooter->position_m);
        aim_m.z += ballistics_drop_m(&round, solution.flight_s);
    }

    solution.direction = barrel_for(vec3_unit(aim_m), shooter, cannon);
    solution.in_range =
        solution.range_m <= cannon->effective_range_m && solution.flight_s < cannon->round_life_s;
    return solution;
}
