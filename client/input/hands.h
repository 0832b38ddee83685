/* The pilot at the keyboard: takes events as they come, and gives Controls once a tick. */
#ifndef CLIENT_INPUT_HANDS_H
#define CLIENT_INPUT_HANDS_H

#include "client/input/bindings.h"
#include "common/pilot/autopilot.h"
#include "common/world/view.h"

/* Whichever was used last flies the jet. */
typedef enum Grip {
    GRIP_MOUSE, /* the autopilot follows the aim */
    GRIP_KEYS,  /* the keys are the stick */
} Grip;

typedef struct Hands {
    bool key_down[ACTION_COUNT];
    bool button_down[ACTION_COUNT];
    bool tapped[ACTION_COUNT]; /* since the last tick, so that no press is too short to count */
    int launch_ticks;          /* for which a press still counts */
    int flare_ticks;

    Grip grip;
    float stray_mouse_px; /* since the keys last steered */
    vec3s aim;            /* unit, world frame */
    AimTracker tracker;
    float pitch;
    float roll;
    float yaw;
    float throttle;

    bool flying;
    uint8_t life;
} Hands;

Hands hands_create(void);

/* The mouse moves the aim at once, along the axes of the `screen`. */
void hands_take_event(Hands *hands, const SDL_Event *event, const Axes *screen);

/* Lets go of every key and button. */
void hands_release(Hands *hands);

bool hands_hold(const Hands *hands, Action action);

/* Starts each new life with the aim ahead and full dry power. Call it before showing the aim. */
void hands_notice_spawn(Hands *hands, const OwnJet *jet);

/* Call once a tick. */
Controls hands_fly(Hands *hands, const View *view);

#endif
