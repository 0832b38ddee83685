#include "client/input/chords.h"

#include <SDL.h>

static const struct {
    int button;
    Action action;
} CHORDS[] = {
    {SDL_CONTROLLER_BUTTON_DPAD_UP, ACTION_VOTE_YES},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, ACTION_VOTE_NO},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, ACTION_RADIO},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, ACTION_TAKE_SEAT},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, ACTION_REWIND},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, ACTION_RETRY},
};

Action chord_action(Source source)
{
    for (size_t i = 0; i < SDL_arraysize(CHORDS); i++) {
        if (source.kind == SOURCE_PAD_BUTTON && source.code == CHORDS[i].button) {
            return CHORDS[i].action;
        }
    }
    return NO_ACTION;
}

Label chord_label(const Bindings *bindings, Action action)
{
    const bool has_button = bindings->actions[action][FAMILY_GAMEPAD].kind != SOURCE_NONE;
    Label label = {""};
    for (size_t i = 0; i < SDL_arraysize(CHORDS) && !has_button; i++) {
        if (CHORDS[i].action == action) {
            const Source button = {.kind = SOURCE_PAD_BUTTON, .code = CHORDS[i].button};
            SDL_snprintf(label.text, sizeof label.text, "%s + %s",
                         bindings_label(bindings, ACTION_SCORES, FAMILY_GAMEPAD).text,
                         source_label(button).text);
        }
    }
    return label;
}
