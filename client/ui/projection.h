/* Where things in the world fall on the canvas. */
#ifndef CLIENT_UI_PROJECTION_H
#define CLIENT_UI_PROJECTION_H

#include "client/scene/camera.h"

typedef struct Projection {
    vec2s at;        /* means nothing unless on screen */
    bool on_screen;  /* and clear of its very edge */
    float angle_rad; /* the way to turn towards it, clockwise from the right */
    float units_per_m;
} Projection;

Projection projection_of(const Camera *camera, vec2s screen_size, vec3s position_m);

#endif
