/* The jets to draw in one frame, the pilot's own among them, all in one form. */
#ifndef CLIENT_RENDER_CAST_H
#define CLIENT_RENDER_CAST_H

#include "common/world/view.h"

typedef struct Cast {
    SeatId own_seat;
    int count;
    Contact jets[SEATS_MAX + 1]; /* all flying */
} Cast;

void cast_gather(Cast *cast, const View *view);

/* From 0 when it is out to 1 when it is full. */
float cast_afterburner(const Contact *jet);

/* From the jet's frame to the world's. */
vec3s cast_place_m(const Contact *jet, vec3s on_jet_m);

#endif
