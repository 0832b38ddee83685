/* How a medal looks. */
#ifndef CLIENT_UI_MEDAL_H
#define CLIENT_UI_MEDAL_H

#include "client/render/canvas.h"
#include "common/world/training.h"

/* In capitals. */
const char *medal_title(Medal medal);
Colour medal_colour(Medal medal);

/* A disc with one to three chevrons, so that colour is not all; for none, an empty ring. */
void medal_draw(Canvas *canvas, vec2s centre, float radius, Medal medal);

#endif
