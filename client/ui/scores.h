/* How the match stands: a line that is always there, the kill feed, and the full table. */
#ifndef CLIENT_UI_SCORES_H
#define CLIENT_UI_SCORES_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

void scores_draw_summary(Canvas *canvas, const Scene *scene);
void scores_draw_feed(Canvas *canvas, const Scene *scene);
void scores_draw_table(Canvas *canvas, const Scene *scene);

#endif
