#include "client/input/bindings.h"

#include <stdbool.h>

const Binding BINDINGS[ACTION_COUNT] = {
    [ACTION_NOSE_UP] = {.key = SDL_SCANCODE_DOWN},
    [ACTION_NOSE_DOWN] = {.key = SDL_SCANCODE_UP},
    [ACTION_ROLL_LEFT] = {.key = SDL_SCANCODE_LEFT},
    [ACTION_ROLL_RIGHT] = {.key = SDL_SCANCODE_RIGHT},
    [ACTION_RUDDER_LEFT] = {.key = SDL_SCANCODE_A},
    [ACTION_RUDDER_RIGHT] = {.key = SDL_SCANCODE_D},
    [ACTION_THROTTLE_UP] = {.key = SDL_SCANCODE_W},
    [ACTION_THROTTLE_DOWN] = {.key = SDL_SCANCODE_S},
    [ACTION_FIRE] = {.key = SDL_SCANCODE_SPACE, .button = SDL_BUTTON_LEFT},
    [ACTION_LAUNCH] = {.key = SDL_SCANCODE_E, .button = SDL_BUTTON_RIGHT},
    [ACTION_FLARE] = {.key = SDL_SCANCODE_F, .button = SDL_BUTTON_MIDDLE},
    [ACTION_PICKER] = {.key = SDL_SCANCODE_P},
    [ACTION_NEXT_AIRCRAFT] = {.key = SDL_SCANCODE_N},
    [ACTION_OTHER_SIDE] = {.key = SDL_SCANCODE_T},
    [ACTION_THOUGHTS] = {.key = SDL_SCANCODE_B},
    [ACTION_SCORES] = {.key = SDL_SCANCODE_TAB},
    [ACTION_KEYS] = {.key = SDL_SCANCODE_H},
    [ACTION_LEAVE] = {.key = SDL_SCANCODE_ESCAPE},
};

Action bindings_action(const SDL_Event *event)
{
    const bool is_key =
        (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) && !event->key.repeat;
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;

    for (Action action = 0; action < ACTION_COUNT; action++) {
        if ((is_key && event->key.keysym.scancode == BINDINGS[action].key) ||
            (is_button && event->button.button == BINDINGS[action].button)) {
            return action;
        }
    }
    return NO_ACTION;
}

int bindings_digit(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.repeat) {
        return 0;
    }
    const SDL_Scancode key = event->key.keysym.scancode;
    return key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_9 ? 1 + (int)(key - SDL_SCANCODE_1) : 0;
}

const char *bindings_key_name(Action action)
{
    return SDL_GetKeyName(SDL_GetKeyFromScancode(BINDINGS[action].key));
}
