/* Who brought down whom, and how, in the top right corner. */
#ifndef CLIENT_UI_FEED_H
#define CLIENT_UI_FEED_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

/* A line that would run into something moves down, or for want of room is left out. */
void feed_draw(Canvas *canvas, const Scene *scene);

#endif
