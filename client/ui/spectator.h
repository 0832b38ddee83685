/* What a spectator sees in place of a pilot's instruments. */
#ifndef CLIENT_UI_SPECTATOR_H
#define CLIENT_UI_SPECTATOR_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"
#include "client/ui/prompts.h"

void spectator_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId watched,
                    Prompts prompts, bool wants_thoughts);

#endif
