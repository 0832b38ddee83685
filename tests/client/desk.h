/* A player's desk: bindings, SDL's virtual devices, hands, and the jet that they fly. */
#ifndef TESTS_CLIENT_DESK_H
#define TESTS_CLIENT_DESK_H

#include <SDL.h>

#include "client/app/director.h"
#include "client/input/capture.h"
#include "client/input/hands.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"

typedef struct Desk {
    Bindings bindings;
    Devices devices;
    Hands hands;
    Scene scene;
    Director director;
    Controls controls; /* of the last tick */
    Action pressed;    /* last */
    float unflown_s;
} Desk;

typedef struct Model {
    const char *name;
    SDL_JoystickType type;
    Uint16 axes;
    Uint16 buttons;
    Uint16 hats;
} Model;

/* SDL knows few real ones by type, so these do not tell theirs, even by name. */
static const Model STICK = {"Test Stick", SDL_JOYSTICK_TYPE_UNKNOWN, 3, 8, 1};
static const Model QUADRANT = {"Test Levers", SDL_JOYSTICK_TYPE_UNKNOWN, 2, 6, 0};
static const Model PEDALS = {"Test Footbar", SDL_JOYSTICK_TYPE_UNKNOWN, 3, 0, 0};
static const Model GAMEPAD = {"Test Pad", SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0};

static inline void desk_take(Desk *desk, SDL_Event event)
{
    devices_take_event(&desk->devices, &event);
    const Action pressed = hands_take_event(&desk->hands, &event, &desk->director.camera.axes);
    desk->pressed = pressed == NO_ACTION ? desk->pressed : pressed;
}

/* One frame, in the order of the game's own. */
static inline void desk_frame(Desk *desk, float elapsed_s)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        desk_take(desk, event);
    }
    hands_update(&desk->hands, &desk->director.camera.axes, elapsed_s);

    View *view = &desk->scene.view;
    desk->unflown_s += elapsed_s;
    while (desk->unflown_s > TICK_S / 2) {
        desk->controls = hands_fly(&desk->hands, view);
        view->self.flight =
            flight_step(view->self.flight, desk->controls, view_airframe(view), TICK_S);
        desk->unflown_s -= TICK_S;
    }

    const Gaze gaze = {
        .aim = desk->hands.grip == GRIP_MOUSE ? &desk->hands.aim : NULL,
        .look_right_rad = desk->hands.look.right_rad,
        .look_up_rad = desk->hands.look.up_rad,
    };
    director_update(&desk->director, &desk->scene, gaze, elapsed_s);
}

static inline Controls fly_for(Desk *desk, float seconds)
{
    for (long tick = 0; tick < lroundf(seconds / TICK_S); tick++) {
        desk_frame(desk, TICK_S);
    }
    return desk->controls;
}

/* Starts again in level flight, with the defaults and nothing plugged in. There is one desk. */
static inline Desk *airborne(void)
{
    static Desk desk;
    devices_close(&desk.devices);
    desk = (Desk){
        .bindings = bindings_default(),
        .scene = scene_in_play(),
        .director = director_create(),
        .pressed = NO_ACTION,
    };

    Error error;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_true(devices_open(&desk.devices, &error));
    SDL_FlushEvent(SDL_JOYDEVICEADDED); /* whatever the machine really has */
    desk.hands = hands_create(&desk.bindings, &desk.devices);
    fly_for(&desk, TICK_S);
    return &desk;
}

static inline Axes jet_axes(const Desk *desk)
{
    return attitude_axes(desk->scene.view.self.flight.attitude);
}

static inline void key(Desk *desk, Uint32 type, SDL_Scancode scancode)
{
    desk_take(desk, (SDL_Event){.key = {.type = type, .keysym.scancode = scancode}});
}

static inline void click(Desk *desk, Uint32 type, Uint8 button)
{
    desk_take(desk, (SDL_Event){.button = {.type = type, .button = button}});
}

static inline void mouse(Desk *desk, int right, int down)
{
    desk_take(desk, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

static inline void focus(Desk *desk, SDL_WindowEventID change)
{
    desk_take(desk, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)change}});
}

static inline void set_axis(SDL_Joystick *joystick, int axis, float reading)
{
    const Sint16 value = (Sint16)lroundf(reading * SDL_JOYSTICK_AXIS_MAX);
    assert_int_equal(SDL_JoystickSetVirtualAxis(joystick, axis, value), 0);
}

static inline void set_button(SDL_Joystick *joystick, int button, bool is_down)
{
    assert_int_equal(SDL_JoystickSetVirtualButton(joystick, button, is_down), 0);
}

/* With its first axis at `rest`. The game hears of it in its next frame. */
static inline SDL_Joystick *plug_in(Model model, float rest)
{
    const SDL_VirtualJoystickDesc description = {
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = (Uint16)model.type,
        .naxes = model.axes,
        .nbuttons = model.buttons,
        .nhats = model.hats,
        .name = model.name,
    };
    SDL_Joystick *joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));

    /* A virtual device starts centred. A real one is found at rest, and has not moved there. */
    set_axis(joystick, 0, rest);
    SDL_JoystickUpdate();
    SDL_FlushEvent(SDL_JOYAXISMOTION);
    return joystick;
}

static inline void unplug(SDL_Joystick *joystick)
{
    int index = 0;
    while (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(joystick)) {
        index++;
    }
    assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    SDL_JoystickClose(joystick);
}

#endif
