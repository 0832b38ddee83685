/* Lists the controls, in the bottom left corner. */
#ifndef CLIENT_UI_KEYCARD_H
#define CLIENT_UI_KEYCARD_H

#include "client/input/radio.h"
#include "client/render/canvas.h"
#include "client/ui/prompts.h"

/* The few that a first fight needs. Once faded, it leaves the key that shows the full card. */
void keycard_draw_brief(Canvas *canvas, Prompts prompts, bool has_missiles, float opacity);

void keycard_draw_full(Canvas *canvas, Prompts prompts, bool has_missiles);

/* The quick messages, in the same place. */
void keycard_draw_radio(Canvas *canvas, Prompts prompts, const Radio *radio);

#endif
