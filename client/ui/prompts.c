#include "client/ui/prompts.h"

#include <SDL_gamecontroller.h>
#include <stdio.h>

#include "client/input/chords.h"

static Label stick_of(const Bindings *bindings, Axis axis)
{
    const int code = bindings->axes[axis][FAMILY_GAMEPAD].source.code;
    const bool is_right = code == SDL_CONTROLLER_AXIS_RIGHTX || code == SDL_CONTROLLER_AXIS_RIGHTY;
    return is_right ? (Label){"Right stick"} : (Label){"Left stick"};
}

static bool has_pad_axis(const Bindings *bindings, Axis axis)
{
    return bindings->axes[axis][FAMILY_GAMEPAD].source.kind != SOURCE_NONE;
}

/* A hand on the keys has the other on the mouse, so the prompts must not flit between the two. */
Label prompt_for(Prompts prompts, Action action)
{
    if (action == ACTION_FREE_LOOK && prompts.family == FAMILY_GAMEPAD &&
        has_pad_axis(prompts.bindings, AXIS_LOOK_RIGHT)) {
        return stick_of(prompts.bindings, AXIS_LOOK_RIGHT);
    }

    const Label chord = chord_label(prompts.bindings, action);
    if (prompts.family == FAMILY_GAMEPAD && chord.text[0] != '\0') {
        return chord;
    }

    Family family = prompts.family;
    if (family == FAMILY_KEYBOARD || family == FAMILY_MOUSE) {
        const bool is_trigger = action == ACTION_FIRE || action == ACTION_LAUNCH;
        family = is_trigger ? FAMILY_MOUSE : FAMILY_KEYBOARD;
    }
    return bindings_label(prompts.bindings, action, family);
}

Label prompt_for_pair(Prompts prompts, Action first, Action second)
{
    const int half = (LABEL_BYTES_MAX - 2) / 2;
    Label pair;
    snprintf(pair.text, sizeof pair.text, "%.*s, %.*s", half, prompt_for(prompts, first).text, half,
             prompt_for(prompts, second).text);
    return pair;
}

bool prompts_move_the_aim(Prompts prompts)
{
    return prompts.family == FAMILY_MOUSE ||
           prompts.bindings->axes[AXIS_AIM_RIGHT][prompts.family].source.kind != SOURCE_NONE;
}

Label prompt_for_steering(Prompts prompts)
{
    return bindings_steering_label(prompts.bindings, prompts.family);
}
