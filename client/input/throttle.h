/* The throttle, which keys push and a lever places. Whichever moved last has it. */
#ifndef CLIENT_INPUT_THROTTLE_H
#define CLIENT_INPUT_THROTTLE_H

#include "client/input/bindings.h"
#include "client/input/devices.h"

typedef struct Throttle {
    float setting; /* from 0 to 1 */
    bool has_lever;
    bool follows_lever;
    float lever_left_at;
} Throttle;

/* At the lever if there is one, and otherwise at full dry power. */
Throttle throttle_at_spawn(const Bindings *bindings, const Devices *devices);

/* Call once a tick, with a `push` of -1, 0 or 1. An unplugged lever leaves it where it was. */
void throttle_step(Throttle *throttle, const Bindings *bindings, const Devices *devices,
                   float push);

#endif
