#include "common/combat/missile.h"

#include "common/flight/atmosphere.h"

static const Figure MISSILE[] = {
    FIGURE(Missile, carried, 1, STORES_MAX),
    FIGURE(Missile, refill_s, 1, 600),
    FIGURE(Missile, lock_cone_deg, 1, 60),
    FIGURE(Missile, lock_s, 0.1F, 10),
    FIGURE(Missile, lock_range_m, 500, 8000),
    FIGURE(Missile, seeker_cone_deg, 10, 90),
    FIGURE(Missile, seeker_rate_degps, 5, 180),
    FIGURE(Missile, burn_s, 0.5F, 10),
    FIGURE(Missile, thrust_mps2, 50, 400),
    FIGURE(Missile, drag_per_m, 0.00001F, 0.001F),
    FIGURE(Missile, drag_per_pull, 0, 1),
    FIGURE(Missile, g_limit, 5, 45),
    FIGURE(Missile, agile_speed_mps, 200, 1000),
    FIGURE(Missile, response_s, 0.05F, 1),
    FIGURE(Missile, navigation_gain, 2, 6),
    FIGURE(Missile, life_s, 2, 20),
    FIGURE(Missile, arm_s, 0, 2),
    FIGURE(Missile, fuse_m, 2, 30),
    FIGURE(Missile, damage, 1, 2000),
};
const FigureTable MISSILE_FIGURES = FIGURE_TABLE(MISSILE);

static const Figure FLARE[] = {
    FIGURE(Flare, carried, 1, STORES_MAX), //
    FIGURE(Flare, refill_s, 0.5F, 600),    //
    FIGURE(Flare, interval_s, 0.1F, 5),    //
    FIGURE(Flare, lure, 0.01F, 10),        //
    FIGURE(Flare, reach_m, 200, 5000),
};
const FigureTable FLARE_FIGURES = FIGURE_TABLE(FLARE);

#define IDLE_HEAT 0.5F
#define NOSE_ON_SHARE 0.5F

/* Any nearer, and the missile cannot turn away from the jet in time, whatever it sees. */
#define COMMITTED_M 120.0F

float missile_heat(float power, vec3s position_m, vec3s velocity_mps, vec3s seeker_m)
{
    const float dry = mix(IDLE_HEAT, 1, ramp(power, 0, THROTTLE_FULL_DRY));
    const float engine = mix(dry, MISSILE_HEAT_MAX, ramp(power, THROTTLE_FULL_DRY, 1));
    const vec3s sight = vec3_unit(glms_vec3_sub(position_m, seeker_m));
    const float tail_on = ramp(glms_vec3_dot(sight, vec3_unit(velocity_mps)), -1, 1);
    return engine * mix(NOSE_ON_SHARE, 1, tail_on);
}

float flare_chance(const Flare *flare, float heat, float range_m)
{
    const bool is_timely = range_m > COMMITTED_M && range_m < flare->reach_m;
    return is_timely ? flare->lure / (flare->lure + heat * heat) : 0;
}

/* How fast the line to the target turns, as an axis times a rate. */
static vec3s sight_rate_radps(Motion flight, Motion target)
{
    const vec3s offset_m = glms_vec3_sub(target.position_m, flight.position_m);
    const vec3s drift_mps = glms_vec3_sub(target.velocity_mps, flight.velocity_mps);
    return glms_vec3_scale(glms_vec3_cross(offset_m, drift_mps),
                           1 / (glms_vec3_norm2(offset_m) + 1));
}

bool missile_can_follow(Motion flight, Motion target, const Missile *missile)
{
    const vec3s offset_m = glms_vec3_sub(target.position_m, flight.position_m);
    const float ahead = glms_vec3_dot(vec3_unit(offset_m), vec3_unit(flight.velocity_mps));
    const float rate_radps = glms_vec3_norm(sight_rate_radps(flight, target));
    return ahead > cosf(missile->seeker_cone_deg * RADIANS_PER_DEGREE) &&
           rate_radps < missile->seeker_rate_degps * RADIANS_PER_DEGREE;
}

static vec3s square_to(vec3s vector, vec3s axis)
{
    return vec3_along(vector, axis, -glms_vec3_dot(vector, axis));
}

Motion missile_step(Motion flight, float age_s, const Motion *target, const Missile *missile,
                    float step_s)
{
    const vec3s path = vec3_unit(flight.velocity_mps);
    const float speed_mps = glms_vec3_norm(flight.velocity_mps);
    const float pressure = atmosphere_at(flight.position_m.z).density_ratio * speed_mps * speed_mps;
    const float agility = pressure / (missile->agile_speed_mps * missile->agile_speed_mps);
    const float most_mps2 = missile->g_limit * GRAVITY_MPS2 * lesser(agility, 1);

    vec3s wanted_mps2 = glms_vec3_zero();
    if (target != NULL) {
        const vec3s turn_mps2 =
            glms_vec3_cross(sight_rate_radps(flight, *target), flight.velocity_mps);
        const float pull_mps2 = missile->navigation_gain * glms_vec3_norm(turn_mps2);
        wanted_mps2 = glms_vec3_scale(vec3_unit(turn_mps2), lesser(pull_mps2, most_mps2));
    }
    const vec3s pull_mps2 = glms_vec3_lerp(square_to(flight.acceleration_mps2, path), wanted_mps2,
                                           step_s / (step_s + missile->response_s));

    /* The fins carry the missile's weight, which is small beside what they pull. */
    const float thrust_mps2 = age_s < missile->burn_s ? missile->thrust_mps2 : 0;
    const float drag_mps2 =
        missile->drag_per_m * pressure + missile->drag_per_pull * glms_vec3_norm(pull_mps2);
    const float gain_mps2 = thrust_mps2 - drag_mps2 - GRAVITY_MPS2 * path.z;

    const vec3s new_path = vec3_unit(vec3_along(flight.velocity_mps, pull_mps2, step_s));
    const float new_speed_mps = clamp(speed_mps + gain_mps2 * step_s, 1, FLIGHT_SPEED_MAX_MPS);
    const vec3s velocity_mps = glms_vec3_scale(new_path, new_speed_mps);
    return (Motion){
        .position_m = vec3_along(flight.position_m,
                                 glms_vec3_center(flight.velocity_mps, velocity_mps), step_s),
        .velocity_mps = velocity_mps,
        .acceleration_mps2 = vec3_along(pull_mps2, new_path, gain_mps2),
    };
}
