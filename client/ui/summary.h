/* How the match stands, in the top left corner. */
#ifndef CLIENT_UI_SUMMARY_H
#define CLIENT_UI_SUMMARY_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

#define SUMMARY_WIDTH 216.0F

void summary_draw(Canvas *canvas, const Scene *scene);

#endif
