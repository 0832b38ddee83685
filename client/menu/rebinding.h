/* What the screens of the controls share, and what they remember. */
#ifndef CLIENT_MENU_REBINDING_H
#define CLIENT_MENU_REBINDING_H

#include "client/input/capture.h"
#include "client/menu/kit.h"

static const Scale SENSITIVITY_SCALE = {SENSITIVITY_MIN, SENSITIVITY_MAX, 0.05F, 100, "%"};
static const Scale CURVE_SCALE = {0, 1, 0.05F, 100, "%"};
static const Scale DEAD_ZONE_SCALE = {0, DEAD_ZONE_MAX, 0.01F, 100, "%"};

typedef struct Rebinding {
    int page;
    Slot slot;
    const Devices *devices;
    Capture capture;
    Source caught;     /* unbound while the wait goes on */
    bool is_contested; /* the rival has it already */
    Slot rival;
} Rebinding;

#endif
