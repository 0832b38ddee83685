/* The missile's seeker: its cone round the nose, and the lock as it closes on a foe. */
#ifndef CLIENT_UI_SEEKER_H
#define CLIENT_UI_SEEKER_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"
#include "client/ui/prompts.h"

/* Only for a jet that is flying. */
void seeker_draw(Canvas *canvas, const View *view, const Camera *camera, Prompts prompts);

#endif
