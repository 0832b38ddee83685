#include "common/combat/gunsight.h"

#include "common/combat/ballistics.h"

enum {
    REFINEMENTS_MAX = 6,
};

/* The search ends once it moves the round's flight time by less than this. */
#define SETTLED_S 0.001F

/* Anything slower is falling rather than turning. */
#define SLOWEST_TURN_MPS 50.0F

/* Keeps the search going forward when the target outruns the round. */
#define SLOWEST_CLOSING_MPS 10.0F

static vec3s blend(vec3s a, float of_a, vec3s b, float of_b)
{
    return vec3_along(glms_vec3_scale(a, of_a), b, of_b);
}

/* Follows the circle that velocity and acceleration define, which is a line where it is wide. */
Motion motion_advance(Motion motion, float seconds)
{
    const vec3s velocity = motion.velocity_mps;
    const vec3s acceleration = motion.acceleration_mps2;
    const float speed2 = greater(glms_vec3_norm2(velocity), SLOWEST_TURN_MPS * SLOWEST_TURN_MPS);
    const float rate2 = glms_vec3_norm2(acceleration) / speed2;
    const float angle2 = rate2 * seconds * seconds;

    /* sin(angle) / rate and (1 - cos(angle)) / rate^2, as series that hold at no rate too. */
    const float ahead_s = seconds * (1 - angle2 / 6 * (1 - angle2 / 20));
    const float inward_s2 = seconds * seconds / 2 * (1 - angle2 / 12 * (1 - angle2 / 30));
    const float cosine = 1 - rate2 * inward_s2;

    const vec3s travel_m = blend(velocity, ahead_s, acceleration, inward_s2);
    return (Motion){
        .position_m = glms_vec3_add(motion.position_m, travel_m),
        .velocity_mps = blend(velocity, cosine, acceleration, ahead_s),
        .acceleration_mps2 = blend(acceleration, cosine, velocity, -rate2 * ahead_s),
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

/* One step of Newton's method towards the age at which the round has come as far as the target. */
static float better_flight_s(float flight_s, const Trajectory *round, float distance_m,
                             vec3s target_velocity_mps)
{
    const float round_mps =
        round->speed_mps / (1 + round->drag_per_m * round->speed_mps * flight_s);
    const float fleeing_mps = glms_vec3_dot(target_velocity_mps, round->direction);
    const float closing_mps = greater(round_mps - fleeing_mps, SLOWEST_CLOSING_MPS);
    return flight_s + (distance_m - ballistics_distance_m(round, flight_s)) / closing_mps;
}

GunSolution gunsight_solve(const FlightState *shooter, Motion target, const Cannon *cannon)
{
    vec3s aim_m = glms_vec3_sub(target.position_m, shooter->position_m);
    GunSolution solution = {.range_m = glms_vec3_norm(aim_m)};

    Motion met = target;
    bool settled = false;
    for (int i = 0; i < REFINEMENTS_MAX && !settled; i++) {
        const vec3s barrel = barrel_for(vec3_unit(aim_m), shooter, cannon);
        const Trajectory round = ballistics_fire(shooter, barrel, cannon);
        const float last_s = solution.flight_s;
        const float next_s =
            better_flight_s(last_s, &round, glms_vec3_norm(aim_m), met.velocity_mps);
        solution.flight_s = clamp(next_s, 0, cannon->round_life_s);
        settled = fabsf(solution.flight_s - last_s) < SETTLED_S;

        met = motion_advance(target, solution.flight_s);
        aim_m = glms_vec3_sub(met.position_m, shooter->position_m);
        aim_m.z += ballistics_drop_m(&round, solution.flight_s);
    }

    solution.direction = barrel_for(vec3_unit(aim_m), shooter, cannon);
    solution.in_range =
        solution.range_m <= cannon->effective_range_m && solution.flight_s < cannon->round_life_s;
    return solution;
}
