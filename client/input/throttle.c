#include "client/input/throttle.h"

#include "common/flight/controls.h"
#include "common/flight/maths.h"
#include "common/world/limits.h"

#define PUSH_PER_S 0.8F

/* A worn sensor's jitter must not take the throttle back from the keys. */
#define LEVER_TAKES_OVER 0.03F

/* From 0 to 1. A lever sends no event until it moves, so it has to be asked. */
static bool read_lever(const Bindings *bindings, const Devices *devices, float *lever)
{
    for (Family family = FAMILY_JOYSTICK; family >= FAMILY_GAMEPAD; family--) {
        const AxisBinding *binding = &bindings->axes[AXIS_THROTTLE][family];
        float reading = 0;
        if (!devices->is_unfocused && devices_read_axis(devices, binding->source, &reading)) {
            const float travel = axis_travel(AXIS_THROTTLE, binding->source, reading);
            *lever = (1 + tuning_apply(binding->tuning, AXIS_THROTTLE, travel)) / 2;
            return true;
        }
    }
    return false;
}

Throttle throttle_at_spawn(const Bindings *bindings, const Devices *devices)
{
    Throttle throttle = {.setting = THROTTLE_FULL_DRY};
    throttle.has_lever = read_lever(bindings, devices, &throttle.setting);
    throttle.follows_lever = throttle.has_lever;
    return throttle;
}

void throttle_step(Throttle *throttle, const Bindings *bindings, const Devices *devices, float push)
{
    const bool had_lever = throttle->has_lever;
    float lever = 0;
    throttle->has_lever = read_lever(bindings, devices, &lever);

    if (!throttle->has_lever || !had_lever || push != 0) {
        throttle->follows_lever = false;
        throttle->lever_left_at = lever;
    } else if (fabsf(lever - throttle->lever_left_at) > LEVER_TAKES_OVER) {
        throttle->follows_lever = true;
    }

    const float pushed = clamp(throttle->setting + push * PUSH_PER_S * TICK_S, 0, 1);
    throttle->setting = throttle->follows_lever ? lever : pushed;
}
