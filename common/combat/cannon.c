#include "common/combat/cannon.h"

#include "common/flight/maths.h"

static const Figure CANNON[] = {
    FIGURE(Cannon, rounds_per_s, 1, 30),
    FIGURE(Cannon, muzzle_speed_mps, 500, 2000),
    FIGURE(Cannon, drag_per_m, 0.0001F, 0.002F),
    FIGURE(Cannon, spread_mrad, 0, 20),
    FIGURE(Cannon, round_life_s, 0.5F, 2),
    FIGURE(Cannon, effective_range_m, 200, 2000),
    FIGURE(Cannon, damage, 1, 1000),
    FIGURE(Cannon, head_on_damage_share, 0, 1),
    FIGURE(Cannon, overheat_s, 0.5F, 60),
    FIGURE(Cannon, cool_s, 0.5F, 60),
    FIGURE(Cannon, resume_heat, 0.05F, 0.95F),
};
const FigureTable CANNON_FIGURES = FIGURE_TABLE(CANNON);

bool cannon_step(CannonState *state, bool trigger, const Cannon *cannon, float step_s)
{
    state->firing = trigger && !state->overheated;

    /* A round leaves in the step nearest to its time. */
    const bool fires = state->firing && state->wait_s < step_s / 2;
    if (fires) {
        state->wait_s += 1.0F / cannon->rounds_per_s;
        state->heat += 1.0F / (cannon->rounds_per_s * cannon->overheat_s);
    }

    /* Only a ready cannon cools, so tapping the trigger in its rhythm gains nothing. */
    if (!fires && state->wait_s < step_s / 2) {
        state->heat -= step_s / cannon->cool_s;
        state->wait_s = 0;
    } else {
        state->wait_s -= step_s;
    }

    state->heat = clamp(state->heat, 0, 1);
    if (state->heat >= 1) {
        state->overheated = true;
    } else if (state->heat < cannon->resume_heat) {
        state->overheated = false;
    }
    return fires;
}
