/* The controls of a replay. They are fixed, as a video player's are. */
#ifndef CLIENT_INPUT_REMOTE_H
#define CLIENT_INPUT_REMOTE_H

#include "client/input/look.h"

typedef enum RemoteKey {
    REMOTE_NONE,
    REMOTE_PLAY, /* or pause */
    REMOTE_BACK,
    REMOTE_FORWARD,
    REMOTE_FAR_BACK,
    REMOTE_FAR_FORWARD,
    REMOTE_TICK_BACK,
    REMOTE_TICK_FORWARD,
    REMOTE_START,
    REMOTE_END,
    REMOTE_SLOWER,
    REMOTE_FASTER,
    REMOTE_LAST_KILL,
    REMOTE_NEXT_KILL,
    REMOTE_LAST_OWN_KILL, /* or death, of the followed jet */
    REMOTE_NEXT_OWN_KILL,
    REMOTE_LAST_JET,
    REMOTE_NEXT_JET,
    REMOTE_CAMERA,
    REMOTE_NEARER,
    REMOTE_FURTHER,
    REMOTE_RIBBONS,
    REMOTE_SCORES,
    REMOTE_HIDE,
    REMOTE_DEBRIEF,
    REMOTE_FLY,
    REMOTE_MENU,
    REMOTE_KEY_COUNT,
} RemoteKey;

/* Starts zeroed. */
typedef struct Remote {
    bool uses_gamepad; /* as the last press tells */
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX];
    bool is_pulled[SDL_CONTROLLER_AXIS_MAX]; /* of the triggers */
} Remote;

/* The key that the event presses, or REMOTE_NONE. A held key that seeks presses again. */
RemoteKey remote_take_event(Remote *remote, const SDL_Event *event);

/* Of the gamepad's sticks, each from -1 to 1: on through the recording, and away from the jet. */
float remote_shuttle(const Remote *remote);
float remote_dolly(const Remote *remote);

/* Adds the turn of the right stick. */
Look remote_look(const Remote *remote, Look look);

/* What to press. Empty where that family has nothing for it. */
Label remote_label(RemoteKey key, bool on_gamepad);

#endif
