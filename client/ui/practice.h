/* Over a flight that was rewound or taken over: the countdown, and that it counts for nothing. */
#ifndef CLIENT_UI_PRACTICE_H
#define CLIENT_UI_PRACTICE_H

#include "client/render/canvas.h"
#include "client/ui/prompts.h"

typedef struct Practice {
    Prompts prompts;
    bool can_retry;
    const char *advice; /* of the turning point that is being flown again, or empty */
    float count_s;      /* left of the countdown, or 0 */
} Practice;

/* Call it before the HUD, whose floating parts then keep clear. */
void practice_draw(Canvas *canvas, const Practice *practice);

#endif
