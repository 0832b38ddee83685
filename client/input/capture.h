/* Waits for the player to press or move the thing that is to be bound. */
#ifndef CLIENT_INPUT_CAPTURE_H
#define CLIENT_INPUT_CAPTURE_H

#include "client/input/bindings.h"
#include "client/input/devices.h"

enum {
    CAPTURE_AXES_MAX = 16, /* of one joystick */
};

typedef struct Capture {
    bool wants_axis;

    /* Levers and pedals rest anywhere, so it is the travel from here that counts. */
    float pad_rest[SDL_CONTROLLER_AXIS_MAX];
    float joystick_rest[DEVICES_MAX][CAPTURE_AXES_MAX];
    bool knows_rest[DEVICES_MAX];
} Capture;

Capture capture_begin(const Devices *devices, bool wants_axis);

/* Returns whether the event settles it. An axis comes with the way that it was moved. */
bool capture_take_event(Capture *capture, const Devices *devices, const SDL_Event *event,
                        Source *source);

/* Gives the defaults that hold for any flight stick to the one that is there. Call it before
 * binding a captured source, so that its clash with a default is seen. */
void capture_pin_defaults(Bindings *bindings, const Devices *devices);

#endif
