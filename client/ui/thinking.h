/* The panels that say what a bot is thinking: its queues, its threats and its last decision. */
#ifndef CLIENT_UI_THINKING_H
#define CLIENT_UI_THINKING_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

void thinking_draw(Canvas *canvas, const Scene *scene, const Contact *jet, const Thought *thought);

#endif
