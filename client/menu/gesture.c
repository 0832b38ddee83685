#include "client/menu/gesture.h"

#include <SDL.h>

enum {
    LEAN_BEGINS = 20000,
    LEAN_ENDS = 10000,

    /* A held key must not pile up steps faster than a slow machine shows them. */
    REPEAT_STALE_MS = 50,
};

static Gesture plain(GestureKind kind)
{
    return (Gesture){.kind = kind};
}

static Gesture stepping(GestureKind kind, int step)
{
    return (Gesture){.kind = step == 0 ? GESTURE_NONE : kind, .step = step};
}

static Gesture typing(GestureKind kind, const char *text)
{
    Gesture gesture = plain(kind);
    SDL_utf8strlcpy(gesture.typed, text, sizeof gesture.typed);
    return gesture;
}

static Gesture pointing(GestureKind kind, Uint32 window_id, int x, int y)
{
    int width = 1;
    int height = 1;
    SDL_GetWindowSize(SDL_GetWindowFromID(window_id), &width, &height);
    return (Gesture){.kind = kind,
                     .pointer = {{(float)x / (float)width, (float)y / (float)height}}};
}

/* Layouts with no Latin letters have these at their American places. */
static bool is_shortcut(SDL_Keysym key, SDL_Keycode letter, SDL_Scancode place)
{
    const bool is_latin = key.sym <= SDLK_z;
    return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 &&
           (is_latin ? key.sym == letter : key.scancode == place);
}

static Gesture of_key(const SDL_KeyboardEvent *event)
{
    const SDL_Keysym key = event->keysym;
    const bool shifted = (key.mod & KMOD_SHIFT) != 0;
    if (event->repeat && SDL_GetTicks() - event->timestamp > REPEAT_STALE_MS) {
        return plain(GESTURE_NONE);
    }
    if (is_shortcut(key, SDLK_v, SDL_SCANCODE_V) || (shifted && key.sym == SDLK_INSERT)) {
        return plain(GESTURE_PASTE);
    }
    if (is_shortcut(key, SDLK_a, SDL_SCANCODE_A)) {
        return plain(GESTURE_SELECT_ALL);
    }

    switch (key.sym) {
    case SDLK_UP:
    case SDLK_DOWN:
        return stepping(GESTURE_WALK, key.sym == SDLK_DOWN ? 1 : -1);
    case SDLK_TAB:
        return stepping(GESTURE_WALK, shifted ? -1 : 1);
    case SDLK_LEFT:
    case SDLK_RIGHT:
        return stepping(GESTURE_NUDGE, key.sym == SDLK_RIGHT ? 1 : -1);
    case SDLK_PAGEUP:
    case SDLK_PAGEDOWN:
        return stepping(GESTURE_LEAF, key.sym == SDLK_PAGEDOWN ? 1 : -1);
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        return plain(event->repeat ? GESTURE_NONE : GESTURE_ACCEPT);
    case SDLK_ESCAPE:
        return plain(event->repeat ? GESTURE_NONE : GESTURE_BACK);
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        return stepping(GESTURE_ERASE, key.sym == SDLK_DELETE ? 1 : -1);
    case SDLK_HOME:
    case SDLK_END:
        return stepping(GESTURE_LEAP, key.sym == SDLK_END ? 1 : -1);
    default:
        return plain(GESTURE_NONE);
    }
}

static Gesture of_pad_button(Uint8 button)
{
    static const Gesture GESTURES[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_A] = {.kind = GESTURE_ACCEPT},
        [SDL_CONTROLLER_BUTTON_B] = {.kind = GESTURE_BACK},
        [SDL_CONTROLLER_BUTTON_START] = {.kind = GESTURE_BACK},
        [SDL_CONTROLLER_BUTTON_X] = {.kind = GESTURE_ADD_LETTER},
        [SDL_CONTROLLER_BUTTON_Y] = {.kind = GESTURE_ERASE, .step = -1},
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = {.kind = GESTURE_LEAF, .step = -1},
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = {.kind = GESTURE_LEAF, .step = 1},
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = {.kind = GESTURE_WALK, .step = -1},
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = {.kind = GESTURE_WALK, .step = 1},
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = {.kind = GESTURE_NUDGE, .step = -1},
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = {.kind = GESTURE_NUDGE, .step = 1},
    };
    return button < SDL_CONTROLLER_BUTTON_MAX ? GESTURES[button] : plain(GESTURE_NONE);
}

/* The way that the stick has just begun to lean, or 0. */
static int begun_lean(int *lean, int value)
{
    const int way = value > 0 ? 1 : -1;
    if (abs(value) < LEAN_ENDS) {
        *lean = 0;
    }
    if (abs(value) < LEAN_BEGINS || *lean == way) {
        return 0;
    }
    *lean = way;
    return way;
}

static Gesture of_pad(const SDL_Event *event, Lean *lean)
{
    Gesture gesture = plain(GESTURE_NONE);
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        gesture = of_pad_button(event->cbutton.button);
    } else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTX) {
        gesture = stepping(GESTURE_NUDGE, begun_lean(&lean->across, event->caxis.value));
    } else if (event->caxis.axis == SDL_CONTROLLER_AXIS_LEFTY) {
        gesture = stepping(GESTURE_WALK, begun_lean(&lean->down, event->caxis.value));
    }
    gesture.by_gamepad = true;
    return gesture;
}

static Gesture of_wheel(const SDL_MouseWheelEvent *wheel)
{
    Gesture gesture = stepping(GESTURE_WALK, SDL_clamp(-wheel->y, -1, 1));
    gesture.by_wheel = true;
    return gesture;
}

Gesture gesture_of(const SDL_Event *event, Lean *lean)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        return of_key(&event->key);
    case SDL_TEXTINPUT:
        return typing(GESTURE_TYPE, event->text.text);
    case SDL_TEXTEDITING:
        return typing(GESTURE_COMPOSE, event->edit.text);
    case SDL_MOUSEMOTION:
        return pointing(event->motion.state & SDL_BUTTON_LMASK ? GESTURE_DRAG : GESTURE_POINT,
                        event->motion.windowID, event->motion.x, event->motion.y);
    case SDL_MOUSEBUTTONDOWN:
        return pointing(event->button.button == SDL_BUTTON_LEFT ? GESTURE_CLICK : GESTURE_POINT,
                        event->button.windowID, event->button.x, event->button.y);
    case SDL_MOUSEWHEEL:
        return of_wheel(&event->wheel);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERAXISMOTION:
        return of_pad(event, lean);
    default:
        return plain(GESTURE_NONE);
    }
}
