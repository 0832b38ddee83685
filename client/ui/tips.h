/* Tells a newcomer the one thing to do next, on the way to a first kill. Draws nothing. */
#ifndef CLIENT_UI_TIPS_H
#define CLIENT_UI_TIPS_H

#include "client/scene/scene.h"
#include "client/ui/prompts.h"

enum {
    TIP_BYTES_MAX = 127,
};

/* Empty when there is nothing to say. */
typedef struct Tip {
    char text[TIP_BYTES_MAX + 1];
} Tip;

/* Only for a jet that is flying. It keeps quiet about a fight while a crash threatens. */
Tip tips_choose(const Scene *scene, SeatId target, Prompts prompts);

#endif
