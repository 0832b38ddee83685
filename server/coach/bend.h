/* Names a direction as a pilot would: left and right as on a map, up and down by the horizon. */
#ifndef SERVER_COACH_BEND_H
#define SERVER_COACH_BEND_H

#include "common/flight/maths.h"

typedef enum Bend {
    BEND_NONE, /* dead ahead or astern, or the jet flies too steeply to have a left */
    BEND_LEFT,
    BEND_RIGHT,
    BEND_UP,
    BEND_DOWN,
    BEND_COUNT,
} Bend;

/* The way that a jet with this velocity must turn to head in that direction. */
Bend bend_towards(vec3s velocity_mps, vec3s direction);

#endif
