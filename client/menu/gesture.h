/* What a person means by an event, whether it came from mouse, keyboard or gamepad. */
#ifndef CLIENT_MENU_GESTURE_H
#define CLIENT_MENU_GESTURE_H

#include <SDL_events.h>

#include "common/flight/maths.h"

typedef enum GestureKind {
    GESTURE_NONE,
    GESTURE_POINT,
    GESTURE_CLICK,
    GESTURE_DRAG,
    GESTURE_WALK,  /* down the page, or up it */
    GESTURE_NUDGE, /* to the right, or to the left */
    GESTURE_LEAF,  /* on through a long text, or back */
    GESTURE_ACCEPT,
    GESTURE_BACK,
    GESTURE_TYPE,
    GESTURE_COMPOSE, /* an input method shows what it has so far */
    GESTURE_PASTE,
    GESTURE_ERASE, /* after the caret, or before it */
    GESTURE_LEAP,  /* to the end of the text, or to its start */
    GESTURE_SELECT_ALL,
    GESTURE_ADD_LETTER, /* how a gamepad types */
} GestureKind;

typedef struct Gesture {
    GestureKind kind;
    int step; /* 1 or -1, of a gesture that goes one way or the other */
    bool by_gamepad;
    bool by_wheel;
    vec2s pointer; /* in shares of the window, from its top left */
    char typed[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Gesture;

/* Which way the gamepad's stick leans on each axis, so that one push is one step. */
typedef struct Lean {
    int across;
    int down;
} Lean;

Gesture gesture_of(const SDL_Event *event, Lean *lean);

#endif
