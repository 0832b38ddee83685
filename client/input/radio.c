#include "client/input/radio.h"

static bool presses(const SDL_Event *event, SDL_GameControllerButton button)
{
    return event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.button == button;
}

bool radio_take_event(Radio *radio, const SDL_Event *event, const Saying **message)
{
    if (!radio->is_open) {
        return false;
    }

    const int digit = bindings_digit(event);
    const int step = presses(event, SDL_CONTROLLER_BUTTON_DPAD_DOWN) -
                     presses(event, SDL_CONTROLLER_BUTTON_DPAD_UP);
    const bool escapes = event->type == SDL_KEYDOWN && event->key.keysym.sym == SDLK_ESCAPE;
    if (step != 0) {
        radio->chosen = (radio->chosen + step + QUICK_MESSAGE_COUNT) % QUICK_MESSAGE_COUNT;
        return true;
    }

    if (digit > 0 && digit <= QUICK_MESSAGE_COUNT) {
        *message = &QUICK_MESSAGES[digit - 1];
    } else if (presses(event, SDL_CONTROLLER_BUTTON_DPAD_RIGHT)) {
        *message = &QUICK_MESSAGES[radio->chosen];
    } else if (!escapes && !presses(event, SDL_CONTROLLER_BUTTON_DPAD_LEFT)) {
        return false;
    }
    *radio = (Radio){0};
    return true;
}
