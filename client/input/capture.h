/* Waits for the player to press or move the thing that is to be bound. */
#ifndef CLIENT_INPUT_CAPTURE_H
#define CLIENT_INPUT_CAPTURE_H

#include "client/input/slot.h"

enum {
    CAPTURE_AXES_MAX = 64, /* of one joystick: as many as Linux can report */
};

typedef struct Capture {
    Slot slot;

    /* Levers and pedals rest anywhere, so it is the travel from here that counts. */
    float pad_rest[SDL_CONTROLLER_AXIS_MAX];
    float joystick_rest[DEVICES_MAX][CAPTURE_AXES_MAX];
} Capture;

Capture capture_begin(const Devices *devices, Slot slot);

/* Returns whether the event gives a source that suits the slot. An axis comes with the way that it
 * was moved. */
bool capture_take_event(Capture *capture, const Devices *devices, const SDL_Event *event,
                        Source *source);

#endif
