/* Names the controls as this player has them, on the device that was used last. */
#ifndef CLIENT_UI_PROMPTS_H
#define CLIENT_UI_PROMPTS_H

#include "client/input/bindings.h"

typedef struct Prompts {
    const Bindings *bindings;
    Family family;
} Prompts;

static inline Label prompt_for(Prompts prompts, Action action)
{
    return bindings_label(prompts.bindings, action, prompts.family);
}

#endif
