/* Cards about one jet: the target, or the pilot's killer. */
#ifndef CLIENT_UI_DOSSIER_H
#define CLIENT_UI_DOSSIER_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

/* How fast the range to the pilot's jet shrinks. */
float dossier_closure_mps(const View *view, const Contact *contact);

/* Above the radar: who the target is, how far, how fast it nears, and how hurt. Only for a jet that
 * is flying. `target` may be NO_SEAT. */
void dossier_draw(Canvas *canvas, const Scene *scene, SeatId target);

/* Under the notice: who brought the pilot down, in what, and how near its own end was. */
void dossier_draw_killer(Canvas *canvas, const Scene *scene);

#endif
