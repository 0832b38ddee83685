/* A pilot's energy and advantage through a match, with its turning points marked. */
#ifndef CLIENT_UI_MATCH_PLOT_H
#define CLIENT_UI_MATCH_PLOT_H

#include "client/render/canvas.h"
#include "client/ui/phrase.h"
#include "common/world/debrief.h"

/* The turning point `chosen` is lit. */
void match_plot_draw(Canvas *canvas, Box box, const PilotDebrief *debrief, int chosen);

/* The turning point whose mark is nearest to a place on the plot. There must be one. */
int match_plot_point_near(Box box, const PilotDebrief *debrief, vec2s at);

/* Such as "2:05". */
Phrase match_plot_clock(float seconds);

#endif
