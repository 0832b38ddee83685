/* What has been said, with the newest at the bottom. */
#ifndef CLIENT_UI_CHAT_LOG_H
#define CLIENT_UI_CHAT_LOG_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

#define CHAT_ROW 19.0F

/* The last few lines, which fade. They take the tallest part of the column that is clear. */
void chat_log_draw_fresh(Canvas *canvas, const Scene *scene, Box column);

/* Fills the room, a whole number of rows, with all but the `skipped` newest lines. Returns whether
 * older ones are left. */
bool chat_log_draw(Canvas *canvas, const Scene *scene, Box room, int skipped);

#endif
