/* The card above the radar: who the target is, how far, how fast it nears, and how hurt. */
#ifndef CLIENT_UI_DOSSIER_H
#define CLIENT_UI_DOSSIER_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

/* How fast the range to the pilot's jet shrinks. */
float dossier_closure_mps(const View *view, const Contact *contact);

/* Only for a jet that is flying. `target` may be NO_SEAT. */
void dossier_draw(Canvas *canvas, const Scene *scene, SeatId target);

#endif
