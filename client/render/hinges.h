/* Where each jet's control surfaces stand. Uses no OpenGL.
 * Other pilots' sticks are not sent, so they are told from how their jets move. */
#ifndef CLIENT_RENDER_HINGES_H
#define CLIENT_RENDER_HINGES_H

#include "client/render/cast.h"

typedef struct Hinge {
    versors attitude; /* when last seen */
    vec3s stick;      /* pitch, roll and yaw, from -1 to 1, with the signs of Controls */
    double seen_s;
} Hinge;

/* Starts zeroed. */
typedef struct Hinges {
    Hinge by_seat[SEATS_MAX];
} Hinges;

void hinges_follow(Hinges *hinges, const Cast *cast, Controls own, double time_s);

#endif
