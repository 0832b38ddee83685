/* Choosing a quick message, with the other hand still flying the jet. */
#ifndef CLIENT_INPUT_RADIO_H
#define CLIENT_INPUT_RADIO_H

#include "client/input/bindings.h"
#include "common/world/chat.h"

/* All zero is closed. */
typedef struct Radio {
    bool is_open;
    int chosen; /* by the D-pad */
} Radio;

/* While it is open it takes the digits, the D-pad and Escape, and returns true for those. It
 * closes as it sets `*message`. */
bool radio_take_event(Radio *radio, const SDL_Event *event, const Saying **message);

#endif
