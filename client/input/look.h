/* Where the pilot's head is turned, by mouse, hat, keys or thumbstick. */
#ifndef CLIENT_INPUT_LOOK_H
#define CLIENT_INPUT_LOOK_H

#include "client/input/grasp.h"
#include "common/flight/maths.h"

/* All zero is ahead. */
typedef struct Look {
    float right_rad;
    float up_rad;
} Look;

Look look_turned(Look look, float right_rad, float up_rad);
Look look_dragged(Look look, vec2s right_and_up_px);

/* Adds the glances that are held, and the axes that turn the head. */
Look look_with_grasp(Look look, const Grasp *grasp, const Bindings *bindings);

bool look_is_ahead(Look look);

#endif
