/* The table of every pilot in the match. */
#ifndef CLIENT_UI_SCORES_H
#define CLIENT_UI_SCORES_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

void scores_draw(Canvas *canvas, const Scene *scene);

#endif
