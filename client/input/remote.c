#include "client/input/remote.h"

#include <SDL.h>

#define DEAD_ZONE 0.25F
#define TRIGGER_PULLED 0.6F
#define TRIGGER_LET_GO 0.3F
#define STICK_ROUND_RAD 2.6F
#define STICK_UP_RAD 1.2F

enum {
    /* A held key must not pile up seeks faster than a slow machine shows them. */
    REPEAT_STALE_MS = 50,
};

typedef struct Layout {
    SDL_Scancode key;
    bool needs_shift;
    bool repeats;
    Source pad;
} Layout;

#define KEY(name) .key = SDL_SCANCODE_##name
#define PAD(name) .pad = {.kind = SOURCE_PAD_BUTTON, .code = SDL_CONTROLLER_BUTTON_##name}
#define TRIGGER(side)                                                                              \
    .pad = {.kind = SOURCE_PAD_AXIS, .code = SDL_CONTROLLER_AXIS_TRIGGER##side, .way = 1}

static const Layout LAYOUTS[REMOTE_KEY_COUNT] = {
    [REMOTE_PLAY] = {KEY(SPACE), PAD(A)},
    [REMOTE_BACK] = {KEY(LEFT), .repeats = true, PAD(DPAD_LEFT)},
    [REMOTE_FORWARD] = {KEY(RIGHT), .repeats = true, PAD(DPAD_RIGHT)},
    [REMOTE_FAR_BACK] = {KEY(LEFT), .needs_shift = true, .repeats = true},
    [REMOTE_FAR_FORWARD] = {KEY(RIGHT), .needs_shift = true, .repeats = true},
    [REMOTE_TICK_BACK] = {KEY(COMMA), .repeats = true},
    [REMOTE_TICK_FORWARD] = {KEY(PERIOD), .repeats = true},
    [REMOTE_START] = {KEY(HOME)},
    [REMOTE_END] = {KEY(END)},
    [REMOTE_SLOWER] = {KEY(DOWN), PAD(DPAD_DOWN)},
    [REMOTE_FASTER] = {KEY(UP), PAD(DPAD_UP)},
    [REMOTE_LAST_KILL] = {KEY(Q), TRIGGER(LEFT)},
    [REMOTE_NEXT_KILL] = {KEY(E), TRIGGER(RIGHT)},
    [REMOTE_LAST_OWN_KILL] = {KEY(Q), .needs_shift = true},
    [REMOTE_NEXT_OWN_KILL] = {KEY(E), .needs_shift = true},
    [REMOTE_LAST_JET] = {KEY(A), PAD(LEFTSHOULDER)},
    [REMOTE_NEXT_JET] = {KEY(D), PAD(RIGHTSHOULDER)},
    [REMOTE_CAMERA] = {KEY(V), PAD(Y)},
    [REMOTE_NEARER] = {KEY(W), .repeats = true},
    [REMOTE_FURTHER] = {KEY(S), .repeats = true},
    [REMOTE_RIBBONS] = {KEY(R), PAD(LEFTSTICK)},
    [REMOTE_SCORES] = {KEY(TAB), PAD(BACK)},
    [REMOTE_HIDE] = {KEY(H), PAD(RIGHTSTICK)},
    [REMOTE_DEBRIEF] = {KEY(B)},
    [REMOTE_FLY] = {KEY(RETURN), PAD(X)},
    [REMOTE_MENU] = {KEY(ESCAPE), PAD(START)},
};

/* Shift changes only the keys that have a second meaning, which come after the first. */
static RemoteKey of_key(const SDL_KeyboardEvent *event)
{
    const bool is_shifted = (event->keysym.mod & KMOD_SHIFT) != 0;
    RemoteKey found = REMOTE_NONE;
    for (RemoteKey key = REMOTE_PLAY; key < REMOTE_KEY_COUNT; key++) {
        if (LAYOUTS[key].key == event->keysym.scancode &&
            (is_shifted || !LAYOUTS[key].needs_shift)) {
            found = key;
        }
    }

    const bool is_fresh = SDL_GetTicks() - event->timestamp <= REPEAT_STALE_MS;
    return !event->repeat || (LAYOUTS[found].repeats && is_fresh) ? found : REMOTE_NONE;
}

static RemoteKey of_pad(SourceKind kind, int code)
{
    for (RemoteKey key = REMOTE_PLAY; key < REMOTE_KEY_COUNT; key++) {
        if (LAYOUTS[key].pad.kind == kind && LAYOUTS[key].pad.code == code) {
            return key;
        }
    }

    /* B goes back, as in the menus. */
    return kind == SOURCE_PAD_BUTTON && code == SDL_CONTROLLER_BUTTON_B ? REMOTE_MENU : REMOTE_NONE;
}

static RemoteKey take_axis(Remote *remote, const SDL_ControllerAxisEvent *event)
{
    if (event->axis >= SDL_CONTROLLER_AXIS_MAX) {
        return REMOTE_NONE;
    }
    remote->axes[event->axis] = event->value;

    const bool was_pulled = remote->is_pulled[event->axis];
    const bool is_pulled =
        devices_scale_axis(event->value) > (was_pulled ? TRIGGER_LET_GO : TRIGGER_PULLED);
    remote->is_pulled[event->axis] = is_pulled;
    return is_pulled && !was_pulled ? of_pad(SOURCE_PAD_AXIS, event->axis) : REMOTE_NONE;
}

static RemoteKey of_wheel(const SDL_MouseWheelEvent *wheel)
{
    if (wheel->y == 0) {
        return REMOTE_NONE;
    }
    return wheel->y > 0 ? REMOTE_NEARER : REMOTE_FURTHER;
}

RemoteKey remote_take_event(Remote *remote, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        remote->uses_gamepad = false;
        return of_key(&event->key);
    case SDL_MOUSEWHEEL:
        return of_wheel(&event->wheel);
    case SDL_CONTROLLERBUTTONDOWN:
        remote->uses_gamepad = true;
        return of_pad(SOURCE_PAD_BUTTON, event->cbutton.button);
    case SDL_CONTROLLERAXISMOTION:
        return take_axis(remote, &event->caxis);
    case SDL_CONTROLLERDEVICEREMOVED:
        *remote = (Remote){0};
        return REMOTE_NONE;
    default:
        return REMOTE_NONE;
    }
}

/* Squared, so that a small lean is fine work. */
static float lean(const Remote *remote, SDL_GameControllerAxis axis)
{
    const float reading = devices_scale_axis(remote->axes[axis]);
    const float travel = ramp(fabsf(reading), DEAD_ZONE, 1);
    return copysignf(travel * travel, reading);
}

/* The left stick does one thing at a time: whichever it leans to more. */
static bool leans_across(const Remote *remote)
{
    return abs(remote->axes[SDL_CONTROLLER_AXIS_LEFTX]) >
           abs(remote->axes[SDL_CONTROLLER_AXIS_LEFTY]);
}

float remote_shuttle(const Remote *remote)
{
    return leans_across(remote) ? lean(remote, SDL_CONTROLLER_AXIS_LEFTX) : 0;
}

float remote_dolly(const Remote *remote)
{
    return leans_across(remote) ? 0 : lean(remote, SDL_CONTROLLER_AXIS_LEFTY);
}

Look remote_look(const Remote *remote, Look look)
{
    return look_turned(look, lean(remote, SDL_CONTROLLER_AXIS_RIGHTX) * STICK_ROUND_RAD,
                       -lean(remote, SDL_CONTROLLER_AXIS_RIGHTY) * STICK_UP_RAD);
}

Label remote_label(RemoteKey key, bool on_gamepad)
{
    const Layout *layout = &LAYOUTS[key];
    if (on_gamepad) {
        return source_label(layout->pad);
    }

    Label label = {""};
    SDL_strlcat(label.text, layout->needs_shift ? "Shift+" : "", sizeof label.text);
    SDL_strlcat(label.text,
                source_label((Source){.kind = SOURCE_KEY, .code = (int)layout->key}).text,
                sizeof label.text);
    return label;
}
