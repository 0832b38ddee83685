/* Each measurement yields NaN for what the jet cannot do. */
#include "server/lab/envelope.h"

#include <assert.h>

#include "common/world/limits.h"

enum {
    SPEED_STEP_MPS = 25,
    TOP_SPEED_STEP_MPS = 5,
    ACCELERATION_MAX_S = 600,
};

/* A jet that pulls less than this with the stick centred cannot fly level. */
#define LEVEL_LOAD_MIN_G 0.99F

static Controls afterburner(int pitch)
{
    return (Controls){.pitch = (int8_t)pitch, .throttle = THROTTLE_MAX};
}

/* How far from one measurement to the next lies the zero between them. */
static float share_to_zero(float from, float to)
{
    return from / (from - to);
}

static float thrust_n(Tunnel tunnel, float throttle)
{
    const TunnelRun run = tunnel_run(tunnel, controls_quantise(0, 0, 0, throttle));
    return flight_read(&run.jet, tunnel.airframe).thrust_n;
}

static float excess_power_mps(Tunnel tunnel)
{
    const TunnelRun run = tunnel_run(tunnel, afterburner(0));
    return run.load_g < LEVEL_LOAD_MIN_G ? NAN : tunnel.speed_mps * run.gain_mps2 / GRAVITY_MPS2;
}

static float level_turn_degps(Tunnel tunnel, float load_g)
{
    const float inward_mps2 = GRAVITY_MPS2 * sqrtf(load_g * load_g - 1);
    return load_g > 1 ? inward_mps2 / tunnel.speed_mps / RADIANS_PER_DEGREE : NAN;
}

/* Eases the stick back, a notch at a time, until the jet begins to lose speed. */
static float sustained_load_g(Tunnel tunnel)
{
    TunnelRun held = tunnel_run(tunnel, afterburner(0));
    if (held.gain_mps2 < 0) {
        return NAN;
    }

    for (int pitch = 1; pitch <= STICK_MAX; pitch++) {
        const TunnelRun next = tunnel_run(tunnel, afterburner(pitch));
        if (next.gain_mps2 < 0) {
            return mix(held.load_g, next.load_g, share_to_zero(held.gain_mps2, next.gain_mps2));
        }
        held = next;
    }
    return held.load_g;
}

float envelope_sustained_turn_degps(Tunnel tunnel)
{
    return level_turn_degps(tunnel, sustained_load_g(tunnel));
}

float envelope_instant_turn_degps(Tunnel tunnel)
{
    return level_turn_degps(tunnel, tunnel_run(tunnel, afterburner(STICK_MAX)).load_g);
}

/* The first speed past which the jet stops gaining: the one that it reaches in level flight. */
float envelope_top_speed_mps(Tunnel tunnel)
{
    float last_mps = NAN;
    for (int speed = ENVELOPE_SLOWEST_MPS; speed <= (int)FLIGHT_SPEED_MAX_MPS;
         speed += TOP_SPEED_STEP_MPS) {
        tunnel.speed_mps = (float)speed;
        const float excess_mps = excess_power_mps(tunnel);
        if (last_mps > 0 && excess_mps <= 0) {
            return tunnel.speed_mps - TOP_SPEED_STEP_MPS * share_to_zero(excess_mps, last_mps);
        }
        last_mps = excess_mps;
    }
    return last_mps > 0 ? FLIGHT_SPEED_MAX_MPS : NAN;
}

float envelope_acceleration_time_s(Tunnel tunnel)
{
    tunnel.speed_mps = ENVELOPE_SLOWEST_MPS;
    if (isnan(excess_power_mps(tunnel))) {
        return NAN;
    }

    FlightState jet = tunnel_run(tunnel, afterburner(0)).jet;
    for (int tick = 1; tick <= ACCELERATION_MAX_S * TICKS_PER_S; tick++) {
        jet = flight_step(jet, afterburner(0), tunnel.airframe, TICK_S);

        /* The trim trails a rising speed, and the slow climb that follows would cost time. */
        jet.position_m.z = tunnel.altitude_m;
        jet.velocity_mps.z = 0;
        if (jet.velocity_mps.x >= ENVELOPE_FASTEST_MPS) {
            return (float)tick * TICK_S;
        }
    }
    return NAN;
}

static void add_row(Envelope *envelope, const char *quantity, int speed_mps, float value,
                    const char *unit)
{
    assert(envelope->row_count < ENVELOPE_ROWS_MAX);
    if (!isnan(value)) {
        envelope->rows[envelope->row_count++] = (EnvelopeRow){quantity, speed_mps, value, unit};
    }
}

Envelope envelope_measure(const Airframe *airframe, float altitude_m)
{
    Envelope envelope = {0};
    Tunnel tunnel = {.airframe = airframe, .altitude_m = altitude_m};

    for (int speed = ENVELOPE_SLOWEST_MPS; speed <= ENVELOPE_FASTEST_MPS; speed += SPEED_STEP_MPS) {
        tunnel.speed_mps = (float)speed;
        const float sustained_degps = envelope_sustained_turn_degps(tunnel);
        const float instant_degps = envelope_instant_turn_degps(tunnel);

        add_row(&envelope, "thrust_ab", speed, thrust_n(tunnel, 1), "N");
        add_row(&envelope, "thrust_mil", speed, thrust_n(tunnel, THROTTLE_FULL_DRY), "N");
        add_row(&envelope, "ps_1g_ab", speed, excess_power_mps(tunnel), "m/s");
        add_row(&envelope, "sustained_turn_rate", speed, sustained_degps, "deg/s");
        add_row(&envelope, "instant_turn_rate", speed, instant_degps, "deg/s");
    }

    add_row(&envelope, "top_speed_ab", 0, envelope_top_speed_mps(tunnel), "m/s");
    add_row(&envelope, "accel_time_150_300_ab", 0, envelope_acceleration_time_s(tunnel), "s");
    return envelope;
}
