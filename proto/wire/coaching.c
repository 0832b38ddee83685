#include "proto/wire/coaching.h"

#include "proto/wire/message.h"

#define ENERGY_MAX_M 65535.0F
#define DURATION_MAX_S 1000000.0F

enum {
    PATH_STEPS_PER_M = 8,
    DURATION_STEPS_PER_S = 8,
    ADVANTAGE_STEPS = 254, /* even, so that zero is one of them */
};

static void wire_signed(Wire *wire, float *value, float reach, int steps)
{
    float raised = *value + reach;
    wire_rounded(wire, &raised, 2 * reach, steps);
    *value = raised - reach;
}

static void wire_duration(Wire *wire, float *duration_s)
{
    wire_rounded(wire, duration_s, DURATION_MAX_S, (int)DURATION_MAX_S * DURATION_STEPS_PER_S);
}

static void wire_path(Wire *wire, vec3s path_m[TURN_PATH_POINTS])
{
    for (int i = 0; i < TURN_PATH_POINTS; i++) {
        for (int axis = 0; axis < 3; axis++) {
            wire_signed(wire, &path_m[i].raw[axis], WORLD_REACH_M,
                        2 * WORLD_REACH_M * PATH_STEPS_PER_M);
        }
    }
}

static void wire_plot_point(Wire *wire, PlotPoint *point)
{
    wire_bool(wire, &point->was_flying);
    if (point->was_flying) {
        wire_rounded(wire, &point->energy_m, ENERGY_MAX_M, (int)ENERGY_MAX_M);
        wire_signed(wire, &point->advantage, 1, ADVANTAGE_STEPS);
    }
}

void wire_hint(Wire *wire, Hint *hint)
{
    wire_name(wire, &hint->words);
    wire_bool(wire, &hint->is_urgent);
}

void wire_turning_point(Wire *wire, TurningPoint *point)
{
    wire_u32(wire, &point->tick);
    wire_chat_text(wire, &point->what_happened);
    wire_chat_text(wire, &point->what_was_better);
    wire_path(wire, point->flown_m);
    wire_path(wire, point->better_m);

    bool has_foe = point->foe.text[0] != '\0';
    wire_bool(wire, &has_foe);
    if (has_foe) {
        wire_name(wire, &point->foe);
        wire_path(wire, point->foe_m);
    }
}

void wire_debrief_head(Wire *wire, PilotDebrief *debrief)
{
    wire_seat(wire, &debrief->seat);
    wire_name(wire, &debrief->name);
    wire_u32(wire, &debrief->first_tick);
    wire_u32(wire, &debrief->last_tick);
    wire_require(wire, ticks_between(debrief->first_tick, debrief->last_tick) >= 0);

    wire_u16(wire, &debrief->kills, 0, UINT16_MAX);
    wire_u16(wire, &debrief->deaths, 0, UINT16_MAX);
    wire_u32(wire, &debrief->rounds);
    wire_u32(wire, &debrief->hits);
    wire_duration(wire, &debrief->flying_s);
    wire_duration(wire, &debrief->attacking_s);
    wire_duration(wire, &debrief->defending_s);

    for (int i = 0; i < PLOT_POINTS; i++) {
        wire_plot_point(wire, &debrief->plot[i]);
    }
    wire_int(wire, &debrief->turning_point_count, 0, TURNING_POINTS_MAX);
}

void wire_habits(Wire *wire, Habits *habits)
{
    for (Encounter encounter = 0; encounter < ENCOUNTER_COUNT; encounter++) {
        for (int response = 0; response < RESPONSE_COUNT; response++) {
            wire_u8(wire, &habits->counts[encounter][response], 0, HABIT_SIGHTINGS_MAX);
        }
    }
}

void debrief_send(Transport transport, PeerId peer, const PilotDebrief *debrief)
{
    message_send(transport, peer, &(Message){MESSAGE_DEBRIEF, .debrief = *debrief});
    for (int i = 0; i < debrief->turning_point_count; i++) {
        Message message = {MESSAGE_TURNING_POINT, .turning_point = debrief->turning_points[i]};
        message_send(transport, peer, &message);
    }
}
