/* Over a flight that was rewound or taken over: the countdown, and that it counts for nothing. */
#ifndef CLIENT_UI_PRACTICE_H
#define CLIENT_UI_PRACTICE_H

#include "client/render/canvas.h"
#include "client/ui/prompts.h"

void practice_draw_badge(Canvas *canvas, Prompts prompts, bool can_retry);
void practice_draw_countdown(Canvas *canvas, float left_s);

#endif
