#include "proto/wire/snapshot.h"

#include <stdlib.h>

enum {
    REWIND_STEPS_PER_TICK = 24,
    GAUGE_STEPS = 63,
    ARENA_REACH_M = UINT16_MAX,
    SMALL_MOVE_MAX = 7,
    RECENT_RECEIPT_TICKS = 64,
};

#define ROLL_RATE_MAX_RADPS 10.0F
#define FLAG_RETURN_MAX_S 255.0F
#define RESPAWN_MAX_S 25.5F

static void wire_buttons(Wire *wire, Controls *controls)
{
    wire_bool(wire, &controls->fire);
    wire_bool(wire, &controls->launch);
    wire_bool(wire, &controls->flare);
}

static void wire_controls(Wire *wire, Controls *controls)
{
    wire_i8(wire, &controls->pitch, -STICK_MAX, STICK_MAX);
    wire_i8(wire, &controls->roll, -STICK_MAX, STICK_MAX);
    wire_i8(wire, &controls->yaw, -STICK_MAX, STICK_MAX);
    wire_u8(wire, &controls->throttle, 0, THROTTLE_MAX);
    wire_buttons(wire, controls);
}

/* A stick seldom moves far in a tick. */
static void wire_axis_near(Wire *wire, int8_t *axis, int8_t near)
{
    int move = *axis - near;
    if (wire_whether(wire, abs(move) <= SMALL_MOVE_MAX)) {
        wire_int(wire, &move, -SMALL_MOVE_MAX, SMALL_MOVE_MAX);
        wire_require(wire, abs(near + move) <= STICK_MAX);
        *axis = (int8_t)(wire->failed ? 0 : near + move);
    } else {
        wire_i8(wire, axis, -STICK_MAX, STICK_MAX);
    }
}

static void wire_earlier_controls(Wire *wire, Controls *controls, const Controls *later)
{
    wire_axis_near(wire, &controls->pitch, later->pitch);
    wire_axis_near(wire, &controls->roll, later->roll);
    wire_axis_near(wire, &controls->yaw, later->yaw);

    if (wire_whether(wire, controls->throttle != later->throttle)) {
        wire_u8(wire, &controls->throttle, 0, THROTTLE_MAX);
    } else {
        controls->throttle = later->throttle;
    }
    wire_buttons(wire, controls);
}

static void wire_receipt(Wire *wire, Receipt *receipt, Tick input_tick)
{
    const Tick age_ticks = input_tick - receipt->newest;
    if (wire_whether(wire, age_ticks < RECENT_RECEIPT_TICKS)) {
        receipt->newest = input_tick - wire_choice(wire, age_ticks, RECENT_RECEIPT_TICKS);
    } else {
        wire_u32(wire, &receipt->newest);
    }

    if (wire_whether(wire, receipt->mask != UINT32_MAX)) {
        wire_u32(wire, &receipt->mask);
    } else {
        receipt->mask = UINT32_MAX;
    }
}

void wire_input(Wire *wire, Input *input)
{
    wire_u32(wire, &input->tick);
    wire_u8(wire, &input->count, 1, INPUT_HISTORY_MAX);
    wire_controls(wire, &input->history[0]);
    for (int i = 1; i < input->count; i++) {
        wire_earlier_controls(wire, &input->history[i], &input->history[i - 1]);
    }

    wire_rounded(wire, &input->rewind_ticks, REWIND_MAX_TICKS,
                 REWIND_MAX_TICKS * REWIND_STEPS_PER_TICK);
    wire_u16(wire, &input->sent_ms, 0, UINT16_MAX);
    wire_receipt(wire, &input->receipt, input->tick);
    wire_seat_or_none(wire, &input->watched);
}

/* One bit while it is 0, as it mostly is. */
static void wire_rare(Wire *wire, float *value, float max, int steps)
{
    if (wire_whether(wire, *value > 0)) {
        wire_rounded(wire, value, max, steps);
    }
}

static void wire_flight(Wire *wire, FlightState *flight)
{
    const float rounding = 1.01F;
    for (int i = 0; i < 4; i++) {
        wire_float(wire, &flight->attitude.raw[i], -rounding, rounding);
    }
    wire_require(wire, fabsf(glms_quat_norm(flight->attitude) - 1) < rounding - 1);

    wire_vec3(wire, &flight->position_m, WORLD_REACH_M);
    wire_vec3(wire, &flight->velocity_mps, FLIGHT_SPEED_MAX_MPS * rounding);
    wire_float(wire, &flight->roll_rate_radps, -ROLL_RATE_MAX_RADPS, ROLL_RATE_MAX_RADPS);
    wire_float(wire, &flight->power, 0, rounding);

    wire_rare(wire, &flight->damage.engine, 1, DAMAGE_STEPS);
    wire_rare(wire, &flight->damage.wings, 1, DAMAGE_STEPS);
    wire_rare(wire, &flight->damage.controls, 1, DAMAGE_STEPS);
}

static void wire_cannon(Wire *wire, CannonState *cannon)
{
    if (wire_whether(wire, cannon->heat != 0 || cannon->wait_s != 0)) {
        wire_float(wire, &cannon->heat, 0, 1);
        wire_float(wire, &cannon->wait_s, -1, 2);
    }
    wire_bool(wire, &cannon->overheated);
    wire_bool(wire, &cannon->firing);
}

static void wire_store(Wire *wire, Store *store)
{
    wire_u8(wire, &store->count, 0, STORES_MAX);
    wire_rare(wire, &store->refill, 1, GAUGE_STEPS);
}

static void wire_missile_gauges(Wire *wire, OwnJet *jet)
{
    wire_store(wire, &jet->missiles);
    wire_store(wire, &jet->flares);
    wire_seat_or_none(wire, &jet->lock.target);
    wire_rare(wire, &jet->lock.progress, 1, GAUGE_STEPS);
    wire_rare(wire, &jet->lock_warning, 1, GAUGE_STEPS);
}

/* What prediction depends on travels exactly; what is only shown is rounded. */
static void wire_own_jet(Wire *wire, OwnJet *jet)
{
    jet->status = wire_choice(wire, jet->status, JET_STATUS_COUNT);
    wire_u16(wire, &jet->rounds_fired, 0, UINT16_MAX);
    wire_u16(wire, &jet->hits_scored, 0, UINT16_MAX);
    wire_u8(wire, &jet->hits_taken, 0, UINT8_MAX);
    wire_u8(wire, &jet->flares_dropped, 0, UINT8_MAX);
    jet->team = wire_choice(wire, jet->team, TEAM_COUNT);
    if (jet->status == JET_ABSENT) {
        jet->lock.target = NO_SEAT;
        jet->hit_bearing = NO_BEARING;
        jet->flight.attitude = glms_quat_identity();
        return;
    }

    wire_flight(wire, &jet->flight);
    wire_cannon(wire, &jet->cannon);
    wire_u8(wire, &jet->aircraft, 0, AIRCRAFT_MAX - 1);
    wire_u8(wire, &jet->life, 0, UINT8_MAX);
    wire_rounded(wire, &jet->health, 1, UINT8_MAX);
    wire_rare(wire, &jet->shield_s, SHIELD_S, (int)SHIELD_S * TICKS_PER_S);
    wire_rare(wire, &jet->outside_s, ARENA_GRACE_S, UINT8_MAX);
    wire_i8(wire, &jet->hit_bearing, NO_BEARING, BEARING_POINTS - 1);
    wire_missile_gauges(wire, jet);
}

static void wire_flag(Wire *wire, FlagSighting *sighting)
{
    TeamFlag *flag = &sighting->flag;
    flag->state = wire_choice(wire, flag->state, TEAM_FLAG_STATE_COUNT);
    if (flag->state == TEAM_FLAG_CARRIED) {
        wire_seat(wire, &flag->carrier);
        wire_i8(wire, &sighting->bearing, NO_BEARING, BEARING_POINTS - 1);
    } else {
        flag->carrier = NO_SEAT;
        sighting->bearing = NO_BEARING;
    }

    if (flag->state == TEAM_FLAG_DROPPED) {
        wire_vec3(wire, &flag->position_m, WORLD_REACH_M);
    }
    if (flag->state != TEAM_FLAG_HOME) {
        wire_rounded(wire, &flag->returns_in_s, FLAG_RETURN_MAX_S, UINT8_MAX);
    }
}

void wire_snapshot(Wire *wire, Snapshot *snapshot)
{
    wire_u32(wire, &snapshot->tick);
    wire_bool(wire, &snapshot->has_echo);
    wire_u16(wire, &snapshot->echo_ms, 0, UINT16_MAX);

    wire_rounded(wire, &snapshot->arena.half_width_m, ARENA_REACH_M, ARENA_REACH_M);
    wire_rounded(wire, &snapshot->arena.ceiling_m, ARENA_REACH_M, ARENA_REACH_M);
    wire_bool(wire, &snapshot->weapons_hot);
    wire_bool(wire, &snapshot->has_missiles);
    wire_own_jet(wire, &snapshot->self);
    if (snapshot->self.status == JET_WRECKED) {
        wire_rounded(wire, &snapshot->respawn_in_s, RESPAWN_MAX_S, UINT8_MAX);
    }
    wire_i8(wire, &snapshot->bearing, NO_BEARING, BEARING_POINTS - 1);

    wire_int(wire, &snapshot->flag_count, 0, SIDES);
    wire_require(wire, snapshot->flag_count != 1);
    for (int side = 0; side < snapshot->flag_count; side++) {
        snapshot->flags[side].flag.team = team_of_side(side);
        wire_flag(wire, &snapshot->flags[side]);
    }

    wire_tidings(wire, &snapshot->tidings);
}
