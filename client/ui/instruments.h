/* Speed and throttle left of the sight, height and gun heat right of it, and the jet's state below.
 */
#ifndef CLIENT_UI_INSTRUMENTS_H
#define CLIENT_UI_INSTRUMENTS_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

/* Only for a jet that is flying. */
void instruments_draw(Canvas *canvas, const Scene *scene);

#endif
