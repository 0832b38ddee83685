/*
 * Pitch and rudder put the nose on the aim, within the few degrees that it can leave the flight
 * path. Roll lays the lift along the pull that brings the path round after it.
 */
#include "common/pilot/autopilot.h"

/* Above 1, the nose is asked to go further than the aim, and so arrives sooner. */
#define NOSE_GAIN 1.8F
#define RUDDER_LAG_S 0.2F
#define RUDDER_USEFUL_RAD 0.15F
#define RUDDER_USELESS_RAD 0.4F

/* Further from the aim than this, the jet rolls and pulls instead of pushing. */
#define PUSH_USEFUL_RAD 0.35F
#define PUSH_USELESS_RAD 0.6F

#define CLOSING_PER_S 1.6F
#define ROLL_GAIN_PER_S 8.0F
#define ROLL_DAMPING 0.6F

/* A pull that the jet pretends to want along its present lift, which calms it near the aim. */
#define ROLL_CALM_G 2.5F

#define SWING_SMOOTHING_S 0.06F
#define SWING_MAX_RADPS 1.5F

/* The flight path's frame, and how the aim lies and moves in it. */
typedef struct Aiming {
    FlightReadings now;
    vec3s right;
    vec3s miss_rad;    /* from the nose towards the aim, as long as the angle between them */
    vec3s drift_radps; /* the aim's movement across the sky */
    float error_rad;
    float push_share; /* how willing the jet is to push */
} Aiming;

static Aiming take_aim(Steering steering, const FlightState *jet, const Airframe *airframe)
{
    Aiming aiming = {.now = flight_read(jet, airframe)};
    const vec3s nose = aiming.now.axes.forward;
    const float ahead = glms_vec3_dot(steering.aim, nose);
    const vec3s aside = vec3_along(steering.aim, nose, -ahead);

    aiming.right = glms_vec3_cross(aiming.now.path, aiming.now.lift_axis);
    aiming.error_rad = atan2f(glms_vec3_norm(aside), ahead);
    aiming.push_share = ramp(aiming.error_rad, PUSH_USELESS_RAD, PUSH_USEFUL_RAD);
    aiming.miss_rad = glms_vec3_scale(vec3_unit(aside), aiming.error_rad);
    aiming.drift_radps = glms_vec3_cross(steering.swing_radps, steering.aim);
    return aiming;
}

/* How fast this many g bend the flight path. */
static float path_rate_radps(const FlightReadings *now, float load_g)
{
    const float slowest_mps = 30;
    return load_g * GRAVITY_MPS2 / greater(now->speed_mps, slowest_mps);
}

static float pitch_stick(const Aiming *aiming, vec3s aim, const Airframe *airframe)
{
    const FlightReadings *now = &aiming->now;
    const float aim_rad = atan2f(glms_vec3_dot(aim, now->lift_axis), glms_vec3_dot(aim, now->path));
    const float path_radps = path_rate_radps(now, flight_load_g(now, airframe) - now->lift_axis.z);
    const float opening_radps = glms_vec3_dot(aiming->drift_radps, now->lift_axis) - path_radps;

    const float alpha_rad =
        mix(now->alpha_rad, aim_rad, NOSE_GAIN) + opening_radps * airframe->pitch_response_s;
    const float wanted_rad = alpha_rad - now->alpha_trim_rad;

    const float tiny = 1e-4F;
    if (wanted_rad >= 0) {
        return wanted_rad / (now->alpha_max_rad - now->alpha_trim_rad + tiny);
    }
    const float push = wanted_rad / (now->alpha_trim_rad - now->alpha_min_rad + tiny);
    return greater(push, -aiming->push_share);
}

static float rudder(const Aiming *aiming, vec3s aim)
{
    const FlightReadings *now = &aiming->now;
    const float falling_radps = path_rate_radps(now, -aiming->right.z);
    const float opening_radps = glms_vec3_dot(aiming->drift_radps, aiming->right) - falling_radps;
    const float slip_rad = mix(now->slip_rad, glms_vec3_dot(aim, aiming->right), NOSE_GAIN) +
                           opening_radps * RUDDER_LAG_S;

    const float useful = ramp(aiming->error_rad, RUDDER_USELESS_RAD, RUDDER_USEFUL_RAD);
    return useful * clamp(slip_rad / FLIGHT_RUDDER_SLIP_RAD, -1, 1);
}

static float roll_stick(const Aiming *aiming, const FlightState *jet, const Airframe *airframe)
{
    const FlightReadings *now = &aiming->now;

    /* What the rudder has made up is still owed by the path. */
    const vec3s owed_rad = vec3_along(aiming->miss_rad, aiming->right, now->slip_rad);
    const vec3s turn_radps = vec3_along(aiming->drift_radps, owed_rad, CLOSING_PER_S);
    vec3s pull_g = glms_vec3_scale(turn_radps, 1 / path_rate_radps(now, 1));
    pull_g.z += 1;

    /* What a push can supply is no reason to roll, and a roll would send the push astray. */
    const float up_g = glms_vec3_dot(pull_g, now->lift_axis);
    const float pushing =
        aiming->push_share * ramp(lesser(up_g, flight_load_g(now, airframe)), 0, -1);
    const float across_g = glms_vec3_dot(pull_g, aiming->right) * (1 - pushing);
    const float roll_rad =
        atan2f(across_g, mix(up_g, fabsf(up_g), aiming->push_share) + ROLL_CALM_G);
    const float rate_radps = ROLL_GAIN_PER_S * roll_rad - ROLL_DAMPING * jet->roll_rate_radps;
    return rate_radps / (airframe->roll_rate_degps * RADIANS_PER_DEGREE);
}

Controls autopilot_follow(Steering steering, const FlightState *jet, const Airframe *airframe)
{
    const Aiming aiming = take_aim(steering, jet, airframe);
    return controls_quantise(pitch_stick(&aiming, steering.aim, airframe),
                             roll_stick(&aiming, jet, airframe), rudder(&aiming, steering.aim),
                             steering.throttle);
}

Controls autopilot_level_off(const FlightState *jet, const Airframe *airframe)
{
    const FlightReadings now = flight_read(jet, airframe);

    /* In a vertical dive or climb, the way out is where the canopy points. */
    const float canopy_share = 0.1F;
    vec3s aim = vec3_along(now.path, now.lift_axis, -canopy_share * now.path.z);
    aim.z = 0;
    aim = vec3_unit(aim);
    aim.z = greater(now.alpha_trim_rad, 0);

    const Steering steering = {.aim = vec3_unit(aim), .throttle = THROTTLE_FULL_DRY};
    return autopilot_follow(steering, jet, airframe);
}

vec3s aim_tracker_follow(AimTracker *tracker, vec3s aim, float step_s)
{
    const vec3s swing_radps = glms_vec3_scale(glms_vec3_cross(tracker->last_aim, aim), 1 / step_s);
    const bool jumped =
        glms_vec3_dot(tracker->last_aim, aim) <= 0 || glms_vec3_norm(swing_radps) > SWING_MAX_RADPS;

    const float share = step_s / (step_s + SWING_SMOOTHING_S);
    tracker->swing_radps =
        jumped ? glms_vec3_zero() : glms_vec3_lerp(tracker->swing_radps, swing_radps, share);
    tracker->last_aim = aim;
    return tracker->swing_radps;
}
