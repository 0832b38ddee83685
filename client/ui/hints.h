/* The coach's hint: a few words below the sight, for a moment. */
#ifndef CLIENT_UI_HINTS_H
#define CLIENT_UI_HINTS_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

/* Call it after the instruments and the alarms, to which it gives way, and before the marks. */
void hints_draw(Canvas *canvas, const Scene *scene);

#endif
