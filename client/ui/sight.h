/* The gunsight, the lead marker to put it on, and the ring that the mouse moves. */
#ifndef CLIENT_UI_SIGHT_H
#define CLIENT_UI_SIGHT_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"

/* Only for a jet that is flying. `target` may be NO_SEAT. */
void sight_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target);

/* The bare cross of a jet that is watched. */
void sight_draw_of(Canvas *canvas, const Camera *camera, const Contact *jet);

void sight_draw_aim(Canvas *canvas, const View *view, const Camera *camera, vec3s aim);

#endif
