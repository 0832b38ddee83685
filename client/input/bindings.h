/* Which key or button does what. Keys go by position, so every layout has the same shape. */
#ifndef CLIENT_INPUT_BINDINGS_H
#define CLIENT_INPUT_BINDINGS_H

#include <SDL_events.h>

typedef enum Action {
    ACTION_NOSE_UP,
    ACTION_NOSE_DOWN,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_RUDDER_LEFT,
    ACTION_RUDDER_RIGHT,
    ACTION_THROTTLE_UP,
    ACTION_THROTTLE_DOWN,
    ACTION_FIRE,
    ACTION_LAUNCH,
    ACTION_FLARE,
    ACTION_PICKER,
    ACTION_NEXT_AIRCRAFT,
    ACTION_OTHER_SIDE,
    ACTION_THOUGHTS,
    ACTION_SCORES,
    ACTION_KEYS,
    ACTION_LEAVE,
    ACTION_COUNT,
    NO_ACTION = ACTION_COUNT,
} Action;

typedef struct Binding {
    SDL_Scancode key;
    Uint8 button; /* of the mouse; 0 for none */
} Binding;

extern const Binding BINDINGS[ACTION_COUNT];

/* What a key or button event is bound to, going down or up. NO_ACTION for every other event. */
Action bindings_action(const SDL_Event *event);

/* From 1 to 9 as one of those keys of the top row goes down. 0 for every other event. */
int bindings_digit(const SDL_Event *event);

/* What is printed on the action's key in the layout in use. Valid until the next call. */
const char *bindings_key_name(Action action);

#endif
