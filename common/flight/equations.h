/*
 * The equations behind flight.h. They are inline and free of branches, so that a loop over many
 * jets compiles to vector instructions. Include this only to write such a loop.
 *
 * The stick asks for an angle of attack and a roll rate, as through a fly-by-wire system. The jet
 * approaches each with a lag that cannot overshoot, which is what keeps long steps stable.
 */
#ifndef COMMON_FLIGHT_EQUATIONS_H
#define COMMON_FLIGHT_EQUATIONS_H

#include "common/flight/atmosphere.h"
#include "common/flight/flight.h"

#define DRAG_RISE_MACH 0.8F
#define DRAG_PEAK_MACH 1.1F
#define IDLE_THRUST_SHARE 0.05F

/* Thrust curves are fitted up to here, and stay level beyond. */
#define RAM_MACH_MAX 2.3F

/* The airbrake opens as the throttle closes below this. */
#define AIRBRAKE_POWER 0.2F
#define AIRBRAKE_DRAG 0.07F

#define SIDE_FORCE_PER_RAD 1.0F
#define ROLL_RESPONSE_S 0.12F
#define SLIP_RESPONSE_S 0.2F
#define NOSE_RATE_MAX_RADPS (60 * RADIANS_PER_DEGREE)

/* Past the limit on the angle of attack, lift fades away between these margins. */
#define STALL_BEGINS_RAD (4 * RADIANS_PER_DEGREE)
#define STALL_COMPLETE_RAD (50 * RADIANS_PER_DEGREE)

/* The controls fade between these loads that the wing could carry at most. */
#define AUTHORITY_FULL_G 1.4F
#define AUTHORITY_NONE_G 0.5F
#define STALLED_ROLL_SHARE 0.3F
#define STALLED_NOSE_DROP_RAD (25 * RADIANS_PER_DEGREE)

/* What the worst damage takes away. A crippled jet can still fly home and fight a little. */
#define ENGINE_DAMAGE_THRUST 0.4F
#define WING_DAMAGE_PULL 0.3F
#define WING_DAMAGE_DRAG 0.015F
#define CONTROL_DAMAGE_RATE 0.45F

/* Controls as real numbers: from -1 to 1, and the throttle from 0 to 1. */
typedef struct Stick {
    float pitch;
    float roll;
    float yaw;
    float throttle;
} Stick;

/* The share of its way that a first-order lag covers in one step. */
static inline float lag_share(float response_s, float step_s)
{
    const float x = step_s / response_s;
    return 1 - 1 / (1 + x * (1 + x * (1.0F / 2 + x / 6)));
}

/* An angle from its sine and cosine: within 0.1% up to 45 degrees, and it keeps its sign beyond. */
static inline float angle_of(float sine, float cosine)
{
    const float tiny = 1e-6F;
    const float twice_half_tangent = clamp(2 * sine / (greater(1 + cosine, 0) + tiny), -3, 3);
    return twice_half_tangent / (1 + twice_half_tangent * twice_half_tangent / 12);
}

static inline float thrust_on_curve(const ThrustCurve *curve, float density_ratio, float mach)
{
    const float ram = lesser(mach, RAM_MACH_MAX);
    const float lapse = mix(sqrtf(density_ratio), density_ratio, curve->lapse);
    const float gain = 1 + ram * (curve->mach_gain + ram * curve->mach_squared_gain);
    return curve->static_n * lapse * greater(gain, 0);
}

static inline float thrust_n(const Airframe *airframe, float power, float density_ratio, float mach)
{
    const float dry_n = thrust_on_curve(&airframe->dry, density_ratio, mach);
    const float afterburner_n = thrust_on_curve(&airframe->afterburner, density_ratio, mach);
    const float dry_share = mix(IDLE_THRUST_SHARE, 1, ramp(power, 0, THROTTLE_FULL_DRY));
    return mix(dry_n * dry_share, afterburner_n, ramp(power, THROTTLE_FULL_DRY, 1));
}

static inline float alpha_limit_rad(const Airframe *airframe)
{
    return airframe->alpha_limit_deg * RADIANS_PER_DEGREE;
}

/* What the wing would give if the air stayed attached, up to the angle where it lets go. */
static inline float attached_lift(const Airframe *airframe, float alpha_rad)
{
    const float stall_rad = alpha_limit_rad(airframe) + STALL_BEGINS_RAD;
    const float attached_rad = clamp(alpha_rad, -stall_rad, stall_rad);
    return airframe->lift_at_zero_alpha + airframe->lift_per_rad * attached_rad;
}

static inline float lift_coefficient(const Airframe *airframe, float alpha_rad)
{
    const float excess_rad = fabsf(alpha_rad) - alpha_limit_rad(airframe);
    const float stalled = ramp(excess_rad, STALL_BEGINS_RAD, STALL_COMPLETE_RAD);
    return attached_lift(airframe, alpha_rad) * (1 - stalled);
}

static inline float drag_coefficient(const Airframe *airframe, float alpha_rad, float mach,
                                     float power)
{
    const float rise = ramp(mach, DRAG_RISE_MACH, DRAG_PEAK_MACH);
    const float risen = mix(airframe->drag_subsonic, airframe->drag_peak, //
                            rise * rise * (3 - 2 * rise));
    const float easing = 1 + airframe->drag_fall_per_mach * greater(mach - DRAG_PEAK_MACH, 0);

    const float lift = attached_lift(airframe, alpha_rad);
    const float lift2 = lift * lift;
    const float wave = 1 + airframe->drag_lift_supersonic_gain * ramp(mach, DRAG_RISE_MACH, 1);
    const float induced = lift2 * (airframe->drag_per_lift2 * wave + //
                                   airframe->drag_per_lift4 * lift2);

    const float airbrake = AIRBRAKE_DRAG * ramp(power, AIRBRAKE_POWER, 0);
    return risen / easing + induced + airbrake;
}

/* The angle of attack at which wing and engine together pull this many g. */
static inline float alpha_for_load(const FlightReadings *now, const Airframe *airframe,
                                   float load_g)
{
    const float wanted_n = load_g * airframe->mass_kg * GRAVITY_MPS2;
    const float free_n = now->wing_force_n * airframe->lift_at_zero_alpha;
    return (wanted_n - free_n) / (now->wing_force_n * airframe->lift_per_rad + now->thrust_n + 1);
}

/* In a stall the range shrinks to nothing, so the nose falls whatever the pilot does. */
static inline void read_pitch_range(FlightReadings *now, Damage damage, const Airframe *airframe)
{
    const float limit_rad = alpha_limit_rad(airframe);
    const float most_lift_n = now->wing_force_n * attached_lift(airframe, limit_rad);
    const float most_g = most_lift_n / (airframe->mass_kg * GRAVITY_MPS2);
    now->authority = ramp(most_g, AUTHORITY_NONE_G, AUTHORITY_FULL_G);

    const float wing_share = 1 - WING_DAMAGE_PULL * damage.wings;
    const float highest_rad = limit_rad * now->authority * wing_share;
    const float lowest_rad = -highest_rad / 2;
    const float pull_rad = alpha_for_load(now, airframe, airframe->g_limit * wing_share);
    const float push_rad = alpha_for_load(now, airframe, airframe->negative_g_limit);
    const float trim_rad = alpha_for_load(now, airframe, now->lift_axis.z);

    now->alpha_max_rad = clamp(pull_rad, lowest_rad, highest_rad);
    now->alpha_min_rad = clamp(push_rad, lowest_rad, highest_rad);
    now->alpha_trim_rad = clamp(trim_rad, now->alpha_min_rad, now->alpha_max_rad);
}

static inline FlightReadings equations_read(const FlightState *jet, const Airframe *airframe)
{
    FlightReadings now;
    now.axes = attitude_axes(jet->attitude);
    now.speed_mps = glms_vec3_norm(jet->velocity_mps);
    now.path = vec3_unit(jet->velocity_mps);
    now.lift_axis = vec3_unit(glms_vec3_cross(now.path, now.axes.left));

    const float ahead = glms_vec3_dot(now.path, now.axes.forward);
    now.alpha_rad = angle_of(-glms_vec3_dot(now.path, now.axes.up), ahead);
    now.slip_rad = glms_vec3_dot(now.path, now.axes.left);

    const Air air = atmosphere_at(jet->position_m.z);
    const float density_kgpm3 = SEA_LEVEL_DENSITY_KGPM3 * air.density_ratio;
    now.mach = now.speed_mps / air.sound_speed_mps;
    now.wing_force_n = density_kgpm3 * now.speed_mps * now.speed_mps / 2 * airframe->wing_area_m2;
    now.thrust_n = thrust_n(airframe, jet->power, air.density_ratio, now.mach) *
                   (1 - ENGINE_DAMAGE_THRUST * jet->damage.engine);

    read_pitch_range(&now, jet->damage, airframe);
    return now;
}

static inline float equations_load_g(const FlightReadings *readings, const Airframe *airframe)
{
    const float lift_n = readings->wing_force_n * lift_coefficient(airframe, readings->alpha_rad);
    const float engine = glms_vec3_dot(readings->axes.forward, readings->lift_axis);
    return (lift_n + readings->thrust_n * engine) / (airframe->mass_kg * GRAVITY_MPS2);
}

/* How the nose moves against the flight path in one step. */
typedef struct Swing {
    float alpha_rad;
    float slip_rad;
    float roll_rad;
} Swing;

static inline float nose_swing(float wanted_rad, float actual_rad, float response_s, float step_s)
{
    const float most_rad = NOSE_RATE_MAX_RADPS * step_s;
    return clamp((wanted_rad - actual_rad) * lag_share(response_s, step_s), -most_rad, most_rad);
}

/* A stalled, climbing jet tips over the nearest way. Else it would hang on its engine, helpless. */
static inline float nose_drop_rad(const FlightReadings *now, float axis_height)
{
    const float nearly_vertical = 0.01F;
    const float level_part = sqrtf(greater(1 - now->path.z * now->path.z, 0));
    const float share = (1 - now->authority) * greater(now->path.z, 0);
    return STALLED_NOSE_DROP_RAD * share * axis_height / (level_part + nearly_vertical);
}

static inline float wanted_alpha_rad(const FlightReadings *now, Stick stick)
{
    const float pull_rad = greater(stick.pitch, 0) * (now->alpha_max_rad - now->alpha_trim_rad);
    const float push_rad = lesser(stick.pitch, 0) * (now->alpha_trim_rad - now->alpha_min_rad);
    return now->alpha_trim_rad + pull_rad + push_rad - nose_drop_rad(now, now->lift_axis.z);
}

static inline float wanted_slip_rad(const FlightReadings *now, Stick stick)
{
    const float left_height = glms_vec3_cross(now->lift_axis, now->path).z;
    return FLIGHT_RUDDER_SLIP_RAD * stick.yaw + nose_drop_rad(now, left_height);
}

static inline float wanted_roll_rate_radps(const FlightReadings *now, Stick stick,
                                           const Airframe *airframe)
{
    const float full_radps = airframe->roll_rate_degps * RADIANS_PER_DEGREE;
    const float available_radps = full_radps * mix(STALLED_ROLL_SHARE, 1, now->authority);
    return available_radps * stick.roll;
}

/* The mean over a roll through this angle, so a little shorter than a unit. */
static inline vec3s mean_lift_axis(const FlightReadings *now, float roll_rad)
{
    const float squared = roll_rad * roll_rad;
    const vec3s right = glms_vec3_cross(now->path, now->lift_axis);
    const vec3s kept = glms_vec3_scale(now->lift_axis, 1 - squared / 6);
    return vec3_along(kept, right, roll_rad / 2 * (1 - squared / 12));
}

/* Thrust, drag, lift and weight, with the jet as it is halfway through its swing. */
static inline vec3s acceleration_mps2(const FlightReadings *now, Swing swing,
                                      const FlightState *jet, const Airframe *airframe)
{
    const float alpha_rad = now->alpha_rad + swing.alpha_rad / 2;
    const float slip_rad = now->slip_rad + swing.slip_rad / 2;

    const vec3s lift_axis = mean_lift_axis(now, swing.roll_rad);
    const vec3s side_axis = glms_vec3_cross(now->path, lift_axis);

    /* The nose rolls round the path with the wing. */
    const float nose_ahead = glms_vec3_dot(now->axes.forward, now->path);
    const float nose_up = glms_vec3_dot(now->axes.forward, now->lift_axis) + swing.alpha_rad / 2;

    const float drag_n =
        now->wing_force_n * (drag_coefficient(airframe, alpha_rad, now->mach, jet->power) +
                             WING_DAMAGE_DRAG * jet->damage.wings);
    const float lift_n = now->wing_force_n * lift_coefficient(airframe, alpha_rad);
    const float side_n = (now->wing_force_n * SIDE_FORCE_PER_RAD + now->thrust_n) * slip_rad;

    vec3s force_n = glms_vec3_scale(now->path, now->thrust_n * nose_ahead - drag_n);
    force_n = vec3_along(force_n, lift_axis, now->thrust_n * nose_up + lift_n);
    force_n = vec3_along(force_n, side_axis, side_n);

    vec3s acceleration = glms_vec3_scale(force_n, 1 / airframe->mass_kg);
    acceleration.z -= GRAVITY_MPS2;
    return acceleration;
}

/* Lift bends the path and does no work, so take back the speed that a straight step would add. */
static inline vec3s velocity_after(const FlightReadings *now, vec3s acceleration, float step_s)
{
    const vec3s velocity = glms_vec3_scale(now->path, now->speed_mps);
    const vec3s stepped = vec3_along(velocity, acceleration, step_s);
    const float stepped_mps = glms_vec3_norm(stepped);
    const float bent_mps = fabsf(now->speed_mps + glms_vec3_dot(acceleration, now->path) * step_s);

    const float speed_mps = mix(stepped_mps, bent_mps, now->authority);
    return glms_vec3_scale(vec3_unit(stepped), lesser(speed_mps, FLIGHT_SPEED_MAX_MPS));
}

static inline versors attitude_after(versors attitude, const FlightReadings *now, Swing swing,
                                     vec3s new_path)
{
    const vec3s pitched = glms_vec3_scale(now->axes.left, -swing.alpha_rad);
    attitude = attitude_turn(attitude, vec3_along(pitched, now->axes.up, -swing.slip_rad));

    /* The nose goes round with the path only while the air has a grip on it. */
    const vec3s bend_rad = glms_vec3_scale(glms_vec3_cross(now->path, new_path), now->authority);
    const vec3s mean_path = vec3_unit(glms_vec3_add(now->path, new_path));
    return attitude_turn(attitude, vec3_along(bend_rad, mean_path, swing.roll_rad));
}

/* `now` is what equations_read gives for this jet. */
static inline FlightState equations_step(FlightState jet, FlightReadings now, Stick stick,
                                         const Airframe *airframe, float step_s)
{
    const float briskness = 1 - CONTROL_DAMAGE_RATE * jet.damage.controls;
    const float wanted_roll_radps = briskness * wanted_roll_rate_radps(&now, stick, airframe);
    const float roll_change_radps =
        (wanted_roll_radps - jet.roll_rate_radps) * lag_share(ROLL_RESPONSE_S, step_s);
    const Swing swing = {
        .alpha_rad = nose_swing(wanted_alpha_rad(&now, stick), now.alpha_rad,
                                airframe->pitch_response_s / briskness, step_s),
        .slip_rad = nose_swing(wanted_slip_rad(&now, stick), now.slip_rad, SLIP_RESPONSE_S, step_s),
        .roll_rad = wanted_roll_radps * step_s - roll_change_radps * ROLL_RESPONSE_S,
    };

    const vec3s acceleration = acceleration_mps2(&now, swing, &jet, airframe);
    const vec3s velocity_mps = velocity_after(&now, acceleration, step_s);
    const vec3s velocity_sum = glms_vec3_add(jet.velocity_mps, velocity_mps);

    /* Copied whole, the damage would keep GCC from making vector code of this. */
    return (FlightState){
        .attitude = attitude_after(jet.attitude, &now, swing, vec3_unit(velocity_mps)),
        .position_m = vec3_along(jet.position_m, velocity_sum, step_s / 2),
        .velocity_mps = velocity_mps,
        .roll_rate_radps = jet.roll_rate_radps + roll_change_radps,
        .power = mix(jet.power, stick.throttle, lag_share(airframe->spool_s, step_s)),
        .damage = {jet.damage.engine, jet.damage.wings, jet.damage.controls},
    };
}

#endif
