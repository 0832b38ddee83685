/* All that a player can ask of the game in flight, whatever it is bound to. */
#ifndef CLIENT_INPUT_ACTION_H
#define CLIENT_INPUT_ACTION_H

/* On or off. */
typedef enum Action {
    ACTION_FIRE,
    ACTION_LAUNCH,
    ACTION_FLARE,
    ACTION_NEXT_TARGET,
    ACTION_THROTTLE_UP,
    ACTION_THROTTLE_DOWN,
    ACTION_REWIND, /* a solo match */
    ACTION_RETRY,  /* the moment from which it was taken over */
    ACTION_NOSE_UP,
    ACTION_NOSE_DOWN,
    ACTION_ROLL_LEFT,
    ACTION_ROLL_RIGHT,
    ACTION_RUDDER_LEFT,
    ACTION_RUDDER_RIGHT,
    ACTION_CAMERA,         /* goes to the next one */
    ACTION_ZOOM,           /* while held */
    ACTION_LOOK_AT_TARGET, /* while held */
    ACTION_FREE_LOOK,      /* while held, the mouse turns the head and leaves the aim */
    ACTION_LOOK_LEFT,
    ACTION_LOOK_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_BACK,
    ACTION_PICKER,
    ACTION_NEXT_AIRCRAFT,
    ACTION_OTHER_SIDE,
    ACTION_SCORES,
    ACTION_NETWORK,
    ACTION_THOUGHTS,
    ACTION_KEYS,
    ACTION_PAUSE,
    ACTION_CHAT,
    ACTION_TEAM_CHAT,
    ACTION_RADIO, /* lists the quick messages */
    ACTION_VOTE_YES,
    ACTION_VOTE_NO,
    ACTION_TAKE_SEAT,
    ACTION_COUNT,
    NO_ACTION = ACTION_COUNT,
} Action;

/* From -1 to 1. Positive is right, nose up, more power, or up the screen. */
typedef enum Axis {
    AXIS_PITCH,
    AXIS_ROLL,
    AXIS_RUDDER,
    AXIS_THROTTLE, /* a lever: it has no centre */
    AXIS_AIM_RIGHT,
    AXIS_AIM_UP,
    AXIS_LOOK_RIGHT,
    AXIS_LOOK_UP,
    AXIS_COUNT,
} Axis;

typedef struct Title {
    const char *key;      /* in the settings file */
    const char *label;    /* on screen */
    const char *cue;      /* for an axis, the move that makes it positive */
    const char *positive; /* and what that does */
} Title;

extern const Title ACTION_TITLES[ACTION_COUNT];
extern const Title AXIS_TITLES[AXIS_COUNT];

#endif
