/* The view from inside a jet: its canopy frame, a pitch ladder and a flight-path marker. */
#ifndef CLIENT_UI_COCKPIT_H
#define CLIENT_UI_COCKPIT_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "common/world/view.h"

/* Solid, so draw it before any mark. */
void cockpit_draw_frame(Canvas *canvas, const Camera *camera, const Contact *jet);

void cockpit_draw_ladder(Canvas *canvas, const Camera *camera, const Contact *jet);

#endif
