/* The panel that says how good the connection is. */
#ifndef CLIENT_UI_NETWORK_H
#define CLIENT_UI_NETWORK_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

void network_draw(Canvas *canvas, const Scene *scene);

#endif
