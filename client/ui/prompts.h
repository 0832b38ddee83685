/* Names the controls as this player has them, on the device that was used last. */
#ifndef CLIENT_UI_PROMPTS_H
#define CLIENT_UI_PROMPTS_H

#include "client/input/bindings.h"

typedef struct Prompts {
    const Bindings *bindings;
    Family family;
} Prompts;

Label prompt_for(Prompts prompts, Action action);

/* Such as "W, S". */
Label prompt_for_pair(Prompts prompts, Action first, Action second);

/* Otherwise the player rolls and pulls by hand. */
bool prompts_move_the_aim(Prompts prompts);

/* Such as "Mouse" or "Left stick". */
Label prompt_for_steering(Prompts prompts);

#endif
