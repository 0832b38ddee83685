#include "client/input/bindings.h"

#include "common/flight/maths.h"

#define KEY(name) [FAMILY_KEYBOARD] = {.kind = SOURCE_KEY, .code = SDL_SCANCODE_##name}
#define CLICK(name) [FAMILY_MOUSE] = {.kind = SOURCE_MOUSE_BUTTON, .code = SDL_BUTTON_##name}
#define WHEEL(sign) [FAMILY_MOUSE] = {.kind = SOURCE_WHEEL, .way = (sign)}
#define PAD(name)                                                                                  \
    [FAMILY_GAMEPAD] = {.kind = SOURCE_PAD_BUTTON, .code = SDL_CONTROLLER_BUTTON_##name}
#define TRIGGER(side)                                                                              \
    [FAMILY_GAMEPAD] = {                                                                           \
        .kind = SOURCE_PAD_AXIS, .code = SDL_CONTROLLER_AXIS_TRIGGER##side, .way = 1}
#define JOY(number) [FAMILY_JOYSTICK] = {.kind = SOURCE_JOY_BUTTON, .code = (number)}
#define HAT(name) [FAMILY_JOYSTICK] = {.kind = SOURCE_JOY_HAT, .way = SDL_HAT_##name}

/* Every mouse button has a key too, as a trackpad cannot click and point at once. */
static const Source DEFAULT_ACTIONS[ACTION_COUNT][FAMILY_COUNT] = {
    [ACTION_FIRE] = {KEY(SPACE), CLICK(LEFT), TRIGGER(RIGHT), JOY(0)},
    [ACTION_LAUNCH] = {KEY(E), CLICK(RIGHT), TRIGGER(LEFT), JOY(1)},
    [ACTION_FLARE] = {KEY(F), CLICK(MIDDLE), PAD(B), JOY(2)},
    [ACTION_NEXT_TARGET] = {KEY(R), PAD(Y), JOY(3)},
    [ACTION_THROTTLE_UP] = {KEY(W), WHEEL(1), PAD(A)},
    [ACTION_THROTTLE_DOWN] = {KEY(S), WHEEL(-1), PAD(X)},
    [ACTION_REWIND] = {KEY(BACKSPACE)},
    [ACTION_RETRY] = {KEY(RETURN)},
    [ACTION_NOSE_UP] = {KEY(DOWN)},
    [ACTION_NOSE_DOWN] = {KEY(UP)},
    [ACTION_ROLL_LEFT] = {KEY(LEFT)},
    [ACTION_ROLL_RIGHT] = {KEY(RIGHT)},
    [ACTION_RUDDER_LEFT] = {KEY(A), PAD(LEFTSHOULDER)},
    [ACTION_RUDDER_RIGHT] = {KEY(D), PAD(RIGHTSHOULDER)},
    [ACTION_CAMERA] = {KEY(V), PAD(DPAD_UP)},
    [ACTION_ZOOM] = {KEY(Z), PAD(LEFTSTICK)},
    [ACTION_LOOK_AT_TARGET] = {KEY(Q), PAD(RIGHTSTICK)},
    [ACTION_FREE_LOOK] = {KEY(C)},
    [ACTION_LOOK_LEFT] = {KEY(KP_4), HAT(LEFT)},
    [ACTION_LOOK_RIGHT] = {KEY(KP_6), HAT(RIGHT)},
    [ACTION_LOOK_UP] = {KEY(KP_8), HAT(UP)},
    [ACTION_LOOK_BACK] = {KEY(X), HAT(DOWN)},
    [ACTION_PICKER] = {KEY(P), PAD(DPAD_DOWN)},
    [ACTION_NEXT_AIRCRAFT] = {KEY(N), PAD(DPAD_RIGHT)},
    [ACTION_OTHER_SIDE] = {KEY(T), PAD(DPAD_LEFT)},
    [ACTION_SCORES] = {KEY(TAB), PAD(BACK)},
    [ACTION_NETWORK] = {KEY(F3)},
    [ACTION_THOUGHTS] = {KEY(B)},
    [ACTION_KEYS] = {KEY(H)},
    [ACTION_PAUSE] = {KEY(ESCAPE), PAD(START)},
    [ACTION_CHAT] = {KEY(Y)},
    [ACTION_TEAM_CHAT] = {KEY(U)},
    [ACTION_RADIO] = {KEY(M)},
    [ACTION_VOTE_YES] = {KEY(F1)},
    [ACTION_VOTE_NO] = {KEY(F2)},
    [ACTION_TAKE_SEAT] = {KEY(J)},
};

/* A thumbstick is short and rests off centre, so it needs more of both than a flight stick. */
static const Tuning THUMBSTICK = {.dead_zone = 0.15F, .curve = 0.6F, .sensitivity = 1};
static const Tuning FLIGHT_STICK = {.dead_zone = 0.04F, .curve = 0.3F, .sensitivity = 1};
static const Tuning LEVER = {.dead_zone = 0.02F, .sensitivity = 1};
static const Tuning MOUSE = {.curve = 0.4F, .sensitivity = 1};

static void bind_default_axis(Bindings *bindings, Axis axis, SourceKind kind, int code, int way)
{
    const Source source = {.kind = kind, .code = code};
    AxisBinding *binding = &bindings->axes[axis][source_family(source)];
    binding->source = source;
    binding->tuning.inverted = way < 0;
}

Bindings bindings_default(void)
{
    Bindings bindings = {.mouse = MOUSE};
    memcpy(bindings.actions, DEFAULT_ACTIONS, sizeof bindings.actions);
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        const bool is_lever = axis == AXIS_THROTTLE;
        bindings.axes[axis][FAMILY_GAMEPAD].tuning = is_lever ? LEVER : THUMBSTICK;
        bindings.axes[axis][FAMILY_JOYSTICK].tuning = is_lever ? LEVER : FLIGHT_STICK;
    }

    /* Pointing the way needs no practice, as rolling and pulling does. */
    bind_default_axis(&bindings, AXIS_AIM_RIGHT, SOURCE_PAD_AXIS, SDL_CONTROLLER_AXIS_LEFTX, 1);
    bind_default_axis(&bindings, AXIS_AIM_UP, SOURCE_PAD_AXIS, SDL_CONTROLLER_AXIS_LEFTY, -1);
    bind_default_axis(&bindings, AXIS_LOOK_RIGHT, SOURCE_PAD_AXIS, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    bind_default_axis(&bindings, AXIS_LOOK_UP, SOURCE_PAD_AXIS, SDL_CONTROLLER_AXIS_RIGHTY, -1);

    /* Flight sticks agree on their first two axes, and on no others. */
    bind_default_axis(&bindings, AXIS_ROLL, SOURCE_JOY_AXIS, 0, 1);
    bind_default_axis(&bindings, AXIS_PITCH, SOURCE_JOY_AXIS, 1, 1);
    return bindings;
}

bool bindings_pad_aims(const Bindings *bindings)
{
    return bindings->axes[AXIS_AIM_RIGHT][FAMILY_GAMEPAD].source.kind != SOURCE_NONE;
}

static void trade_pad_axes(Bindings *bindings, Axis one, Axis other)
{
    const Source source = bindings->axes[one][FAMILY_GAMEPAD].source;
    bindings->axes[one][FAMILY_GAMEPAD].source = bindings->axes[other][FAMILY_GAMEPAD].source;
    bindings->axes[other][FAMILY_GAMEPAD].source = source;
}

void bindings_toggle_pad_aim(Bindings *bindings)
{
    trade_pad_axes(bindings, AXIS_AIM_RIGHT, AXIS_ROLL);
    trade_pad_axes(bindings, AXIS_AIM_UP, AXIS_PITCH);
}

Source bindings_steering(const Bindings *bindings, Family family)
{
    const Source roll = bindings->axes[AXIS_ROLL][family].source;
    return roll.kind != SOURCE_NONE ? roll : bindings->axes[AXIS_AIM_RIGHT][family].source;
}

static Label steering_keys_label(const Bindings *bindings)
{
    static const Action WAYS[] = {ACTION_NOSE_DOWN, ACTION_ROLL_LEFT, ACTION_NOSE_UP,
                                  ACTION_ROLL_RIGHT};
    Label keys = {""};
    bool are_arrows = true;
    for (size_t i = 0; i < SDL_arraysize(WAYS); i++) {
        const Source key = bindings->actions[WAYS[i]][FAMILY_KEYBOARD];
        are_arrows = are_arrows && key.code >= SDL_SCANCODE_RIGHT && key.code <= SDL_SCANCODE_UP;
        SDL_strlcat(keys.text, i == 0 ? "" : " ", sizeof keys.text);
        SDL_strlcat(keys.text, source_label(key).text, sizeof keys.text);
    }
    return are_arrows ? (Label){"Arrows"} : keys;
}

Label bindings_steering_label(const Bindings *bindings, Family family)
{
    const Source axis = bindings_steering(bindings, family);
    if (axis.kind == SOURCE_PAD_AXIS) {
        return axis.code <= SDL_CONTROLLER_AXIS_LEFTY ? (Label){"Left stick"}
                                                      : (Label){"Right stick"};
    }
    if (axis.kind == SOURCE_JOY_AXIS) {
        return (Label){"Stick"};
    }
    return family == FAMILY_KEYBOARD ? steering_keys_label(bindings) : (Label){"Mouse"};
}

Label bindings_label(const Bindings *bindings, Action action, Family family)
{
    Source source = bindings->actions[action][family];
    for (Family other = 0; other < FAMILY_COUNT && source.kind == SOURCE_NONE; other++) {
        source = bindings->actions[action][other];
    }
    return source.kind == SOURCE_NONE ? (Label){"(unbound)"} : source_label(source);
}

Action bindings_key_action(const Bindings *bindings, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat) {
        return NO_ACTION;
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Source key = bindings->actions[action][FAMILY_KEYBOARD];
        if (key.kind == SOURCE_KEY && key.code == (int)event->key.keysym.scancode) {
            return action;
        }
    }
    return NO_ACTION;
}

int bindings_digit(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat) {
        return 0;
    }
    const SDL_Scancode key = event->key.keysym.scancode;
    return key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9 ? 1 + (int)(key - SDL_SCANCODE_1) : 0;
}

float axis_travel(Axis axis, Source source, float reading)
{
    return axis == AXIS_THROTTLE && source_is_trigger(source) ? 2 * reading - 1 : reading;
}

float tuning_apply(Tuning tuning, Axis axis, float reading)
{
    const float travel = axis == AXIS_THROTTLE ? ramp(fabsf(reading), 0, 1 - tuning.dead_zone)
                                               : ramp(fabsf(reading), tuning.dead_zone, 1);
    const float curved = mix(travel, travel * travel * travel, tuning.curve);
    const float strength = lesser(curved * tuning.sensitivity, 1);
    return (reading < 0) == tuning.inverted ? strength : -strength;
}
