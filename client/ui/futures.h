/* The paths that a bot weighed, drawn into the sky ahead of its jet. */
#ifndef CLIENT_UI_FUTURES_H
#define CLIENT_UI_FUTURES_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/ui/commentary.h"

/* Green for the chosen manoeuvre. The rest run from white for the best to red for the worst. */
Colour futures_colour(const Merits *merits, Manoeuvre manoeuvre);

void futures_draw(Canvas *canvas, const Camera *camera, const Contact *jet,
                  const Weighing *weighing);

#endif
