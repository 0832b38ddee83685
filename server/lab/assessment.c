#include "server/lab/assessment.h"

#include <stdlib.h>

#include "server/lab/envelope.h"
#include "server/sim/damage.h"

const char *const MERIT_KEYS[MERIT_COUNT] = {
    [MERIT_ACCELERATION] = "acceleration_mps2",
    [MERIT_TOP_SPEED] = "top_speed_mps",
    [MERIT_SUSTAINED_TURN] = "sustained_turn_degps",
    [MERIT_INSTANT_TURN] = "instant_turn_degps",
    [MERIT_SLOW_TURN] = "slow_turn_degps",
    [MERIT_ROLL] = "roll_degps",
    [MERIT_TOUGHNESS] = "hits_to_kill",
    [MERIT_SIGHT] = "sight_range_m",
};

enum {
    SLOW_MPS = 120,
    FIGHTING_MPS = 230,
    SPEED_STEP_MPS = 5,
};

static float best_over_speeds(Tunnel tunnel, float (*measure)(Tunnel))
{
    float best = 0;
    for (int speed = SLOW_MPS; speed <= ENVELOPE_FASTEST_MPS; speed += SPEED_STEP_MPS) {
        tunnel.speed_mps = (float)speed;
        best = fmaxf(best, measure(tunnel));
    }
    return best;
}

/* The mean over the first second of full stick, so the lag counts too. */
static float roll_degps(Tunnel tunnel)
{
    const Controls rolling = controls_quantise(0, 1, 0, THROTTLE_FULL_DRY);
    FlightState jet = flight_level(vec3_of(0, 0, tunnel.altitude_m), 0, FIGHTING_MPS);

    float rolled_rad = 0;
    for (int tick = 0; tick < TICKS_PER_S; tick++) {
        jet = flight_step(jet, rolling, tunnel.airframe, TICK_S);
        rolled_rad += jet.roll_rate_radps * TICK_S;
    }
    return rolled_rad / RADIANS_PER_DEGREE;
}

/* Rounds from behind, one after another. */
static float hits_to_kill(World *world, uint8_t aircraft, const Catalog *catalog)
{
    const Spawn spawn = {aircraft, TEAM_NONE, flight_level(glms_vec3_zero(), 0, FIGHTING_MPS)};
    const Blow round = {.attacker = 1,
                        .cause = DEATH_GUNS,
                        .points = catalog->cannon.damage,
                        .direction = vec3_of(1, 0, 0)};
    world_spawn(world, 0, spawn, catalog);

    int hits = 0;
    for (; world->jets[0].own.status == JET_FLYING; hits++) {
        damage_strike(world, 0, round, catalog);
    }
    return (float)hits;
}

bool assessment_measure(const Catalog *catalog, uint8_t aircraft, float altitude_m,
                        Assessment *assessment, Error *error)
{
    World *world = calloc(1, sizeof *world);
    if (world == NULL) {
        return error_set(error, "out of memory");
    }

    const Tunnel tunnel = {&catalog->aircraft[aircraft].airframe, altitude_m, SLOW_MPS};
    const float gain_mps = ENVELOPE_FASTEST_MPS - ENVELOPE_SLOWEST_MPS;
    *assessment = (Assessment){{
        [MERIT_ACCELERATION] = gain_mps / envelope_acceleration_time_s(tunnel),
        [MERIT_TOP_SPEED] = envelope_top_speed_mps(tunnel),
        [MERIT_SUSTAINED_TURN] = best_over_speeds(tunnel, envelope_sustained_turn_degps),
        [MERIT_INSTANT_TURN] = best_over_speeds(tunnel, envelope_instant_turn_degps),
        [MERIT_SLOW_TURN] = envelope_instant_turn_degps(tunnel),
        [MERIT_ROLL] = roll_degps(tunnel),
        [MERIT_TOUGHNESS] = hits_to_kill(world, aircraft, catalog),
        [MERIT_SIGHT] = catalog->aircraft[aircraft].sight_range_m,
    }};
    free(world);

    for (Merit merit = 0; merit < MERIT_COUNT; merit++) {
        assessment->merits[merit] =
            isnan(assessment->merits[merit]) ? 0 : assessment->merits[merit];
    }
    return true;
}
