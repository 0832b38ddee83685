/* The card that lists the controls that matter most. */
#ifndef CLIENT_UI_KEYCARD_H
#define CLIENT_UI_KEYCARD_H

#include "client/render/canvas.h"
#include "client/ui/prompts.h"

/* As the card fades, a line that says how to bring it back takes its place. */
void keycard_draw(Canvas *canvas, Prompts prompts, bool has_missiles, float opacity);

#endif
