#include "client/session/predictor.h"

void predictor_start(Predictor *predictor, const Catalog *catalog, Tick tick)
{
    *predictor = (Predictor){.catalog = catalog, .tick = tick};
    for (int i = 0; i < HISTORY_TICKS; i++) {
        predictor->history[i] = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    }
}

Controls predictor_controls(const Predictor *predictor, Tick tick)
{
    return predictor->history[tick % HISTORY_TICKS];
}

void predictor_step(Predictor *predictor, Controls controls)
{
    predictor->tick++;
    predictor->history[predictor->tick % HISTORY_TICKS] = controls;
    predictor->before = predictor->jet.flight;
    if (predictor->jet.status == JET_FLYING) {
        jet_step(&predictor->jet, controls, predictor->weapons_hot, predictor->catalog);
    }
}

void predictor_skip_to(Predictor *predictor, Tick tick)
{
    const Controls held = predictor_controls(predictor, predictor->tick);
    for (int i = 0; i < HISTORY_TICKS && ticks_between(predictor->tick, tick) > 0; i++) {
        predictor_step(predictor, held);
    }
    predictor->tick = tick;
}

static Pose pose_of(const FlightState *flight)
{
    return (Pose){flight->attitude, flight->position_m};
}

Correction predictor_reconcile(Predictor *predictor, const Snapshot *snapshot)
{
    const int32_t lead_ticks = ticks_between(snapshot->tick, predictor->tick);
    const bool is_in_reach = lead_ticks >= 0 && lead_ticks < HISTORY_TICKS;
    if (!is_in_reach) {
        predictor_skip_to(predictor, snapshot->tick);
    }

    const OwnJet predicted = predictor->jet;
    const Tick newest = predictor->tick;
    predictor->tick = snapshot->tick;
    predictor->jet = snapshot->self;
    predictor->before = snapshot->self.flight;
    predictor->weapons_hot = snapshot->weapons_hot;
    while (predictor->tick != newest) {
        predictor_step(predictor, predictor_controls(predictor, predictor->tick + 1));
    }

    const OwnJet *jet = &predictor->jet;
    if (jet->status != JET_FLYING || predicted.status != JET_FLYING ||
        jet->life != predicted.life) {
        predictor->blend = (Blend){0};
        return (Correction){0};
    }

    blend_absorb(&predictor->blend, pose_of(&predicted.flight), pose_of(&jet->flight));
    return (Correction){
        .measured = true,
        .distance_m = glms_vec3_distance(predicted.flight.position_m, jet->flight.position_m),
        .angle_rad = glms_vec3_norm(turn_between(predicted.flight.attitude, jet->flight.attitude)),
    };
}

OwnJet predictor_drawn(const Predictor *predictor, float share)
{
    const FlightState *before = &predictor->before;
    const FlightState *after = &predictor->jet.flight;
    const vec3s turn_rad = turn_between(before->attitude, after->attitude);
    const Pose between = {
        .attitude = attitude_turn(before->attitude, glms_vec3_scale(turn_rad, share)),
        .position_m = glms_vec3_lerp(before->position_m, after->position_m, share),
    };
    const Pose pose = blend_apply(&predictor->blend, between);

    OwnJet jet = predictor->jet;
    jet.flight.attitude = pose.attitude;
    jet.flight.position_m = pose.position_m;
    jet.flight.velocity_mps = glms_vec3_lerp(before->velocity_mps, after->velocity_mps, share);
    return jet;
}
