/* The fight from above, with the pilot in the middle and the way the camera looks at the top. */
#ifndef CLIENT_UI_RADAR_H
#define CLIENT_UI_RADAR_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"

#define RADAR_REACH_M 4000.0F
#define RADAR_RADIUS 82.0F

/* From the radar's middle, in the canvas's units. What is out of reach sits on the rim. */
vec2s radar_place(const Camera *camera, vec3s offset_m);

/* Only for a jet that is flying. It shows no more than the pilot's view holds. */
void radar_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target);

#endif
