/* The card that lists the controls, by the names of the keys in the layout in use. */
#ifndef CLIENT_UI_KEYCARD_H
#define CLIENT_UI_KEYCARD_H

#include "client/render/canvas.h"

/* As the card fades, a line that says how to bring it back takes its place. */
void keycard_draw(Canvas *canvas, bool has_missiles, float opacity);

#endif
