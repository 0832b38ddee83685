/* Which actions are held and where the sprung axes stand, over all devices together. */
#ifndef CLIENT_INPUT_GRASP_H
#define CLIENT_INPUT_GRASP_H

#include "client/input/bindings.h"
#include "client/input/report.h"

/* All zero is nothing held. Only events fill it, so what was let go stays so until it moves. */
typedef struct Grasp {
    bool down[ACTION_COUNT][FAMILY_COUNT];
    bool tapped[ACTION_COUNT];     /* since the last tick, so that no press is too short to count */
    int wheel_ticks[ACTION_COUNT]; /* a notch of the wheel counts as a short press */
    float readings[AXIS_COUNT][FAMILY_COUNT];
} Grasp;

/* Returns the action that has just been pressed, or NO_ACTION. */
Action grasp_take_report(Grasp *grasp, const Bindings *bindings, const Devices *devices,
                         InputReport report);

/* Call when a device has gone. */
void grasp_drop_unplugged(Grasp *grasp, const Bindings *bindings, const Devices *devices);

void grasp_end_tick(Grasp *grasp);

bool grasp_holds(const Grasp *grasp, Action action);

/* -1, 0 or 1. */
float grasp_pair(const Grasp *grasp, Action negative, Action positive);

/* Whether a sprung axis of that family is clearly pushed. */
bool grasp_leans(const Grasp *grasp, const Bindings *bindings, Family family);

/* Tuned, from -1 to 1. */
float grasp_axis(const Grasp *grasp, const Bindings *bindings, Axis axis);

#endif
