#include "client/input/grasp.h"

#include "common/flight/maths.h"

#define CLEAR_LEAN 0.2F

/* A notch moves the throttle by 8%. A trackpad's fling must not go on pressing for seconds. */
enum {
    WHEEL_NOTCH_TICKS = 6,
    WHEEL_TICKS_MAX = 30,
};

/* Returns whether this begins a press. */
static bool take_for_action(Grasp *grasp, Action action, Source source, InputReport report)
{
    bool *down = &grasp->down[action][source_family(source)];
    const bool pressed = input_report_presses(report, source, *down);
    const bool begins = pressed && !*down;

    if (source.kind != SOURCE_WHEEL) {
        *down = pressed;
    } else if (pressed) {
        const int ticks = grasp->wheel_ticks[action] + abs(report.value) * WHEEL_NOTCH_TICKS;
        grasp->wheel_ticks[action] = SDL_min(ticks, WHEEL_TICKS_MAX);
    }
    grasp->tapped[action] = grasp->tapped[action] || begins;
    return begins;
}

Action grasp_take_report(Grasp *grasp, const Bindings *bindings, const Devices *devices,
                         InputReport report)
{
    const Family family = source_family(report.source);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (input_report_concerns(report, bindings->axes[axis][family].source, devices)) {
            grasp->readings[axis][family] = devices_scale_axis((Sint16)report.value);
        }
    }

    Action pressed = NO_ACTION;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Source source = bindings->actions[action][family];
        if (input_report_concerns(report, source, devices) &&
            take_for_action(grasp, action, source, report)) {
            pressed = action;
        }
    }
    return pressed;
}

void grasp_drop_unplugged(Grasp *grasp, const Bindings *bindings, const Devices *devices)
{
    for (Family family = FAMILY_GAMEPAD; family < FAMILY_COUNT; family++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            if (!devices_have(devices, bindings->actions[action][family])) {
                grasp->down[action][family] = false;
            }
        }
        for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
            if (!devices_have(devices, bindings->axes[axis][family].source)) {
                grasp->readings[axis][family] = 0;
            }
        }
    }
}

void grasp_end_tick(Grasp *grasp)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        grasp->tapped[action] = false;
        grasp->wheel_ticks[action] = SDL_max(grasp->wheel_ticks[action] - 1, 0);
    }
}

bool grasp_holds(const Grasp *grasp, Action action)
{
    bool held = grasp->tapped[action] || grasp->wheel_ticks[action] > 0;
    for (Family family = 0; family < FAMILY_COUNT; family++) {
        held = held || grasp->down[action][family];
    }
    return held;
}

float grasp_pair(const Grasp *grasp, Action negative, Action positive)
{
    return (float)grasp_holds(grasp, positive) - (float)grasp_holds(grasp, negative);
}

static float tuned(const Grasp *grasp, const Bindings *bindings, Axis axis, Family family)
{
    return tuning_apply(bindings->axes[axis][family].tuning, axis, grasp->readings[axis][family]);
}

bool grasp_leans(const Grasp *grasp, const Bindings *bindings, Family family)
{
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        if (axis != AXIS_THROTTLE && fabsf(tuned(grasp, bindings, axis, family)) > CLEAR_LEAN) {
            return true;
        }
    }
    return false;
}

float grasp_axis(const Grasp *grasp, const Bindings *bindings, Axis axis)
{
    float sum = 0;
    for (Family family = FAMILY_GAMEPAD; family < FAMILY_COUNT; family++) {
        sum += tuned(grasp, bindings, axis, family);
    }
    return clamp(sum, -1, 1);
}
