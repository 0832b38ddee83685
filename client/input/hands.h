/* The pilot at the controls: takes events as they come, and gives Controls once a tick. */
#ifndef CLIENT_INPUT_HANDS_H
#define CLIENT_INPUT_HANDS_H

#include "client/input/grasp.h"
#include "common/pilot/autopilot.h"
#include "common/world/view.h"

/* Whichever was used last flies the jet. */
typedef enum Grip {
    GRIP_MOUSE, /* the autopilot follows the aim */
    GRIP_KEYS,  /* keys, a gamepad or a joystick are the stick */
} Grip;

/* Where the pilot's head is turned. All zero is ahead. */
typedef struct Look {
    bool turned;
    float right_rad;
    float up_rad;
} Look;

typedef struct Hands {
    const Bindings *bindings;
    const Devices *devices;
    Grasp grasp;
    Family family;    /* of what was used last, so that hints can name its buttons */
    bool released;    /* and no event has come since */
    int launch_ticks; /* for which a press still counts */
    int flare_ticks;

    Grip grip;
    float stray_mouse_px; /* since the stick last steered */
    vec2s stick_left_at;  /* its roll and pitch axes, as the mouse took over */
    float stroke_px;      /* the mouse's recent travel, which fades */
    vec3s aim;            /* unit, world frame */
    AimTracker tracker;
    Look look;
    Look mouse_look;

    float key_pitch;
    float key_roll;
    float key_yaw;
    float throttle;
    bool has_lever;
    bool lever_rules; /* it moved more recently than the throttle's keys */
    float lever_left_at;

    bool flying;
    uint8_t life;
} Hands;

/* Both must outlive the hands, and may change at any time. */
Hands hands_create(const Bindings *bindings, const Devices *devices);

/* Returns the action that the event presses, or NO_ACTION. The mouse moves the aim at once, along
 * the axes of the `screen`. */
Action hands_take_event(Hands *hands, const SDL_Event *event, const Axes *screen);

/* Call once a frame, after its events. Turns the head, and the aim where a stick moves that. */
void hands_update(Hands *hands, const Axes *screen, float elapsed_s);

/* Lets go of every key, button and stick. The throttle stays where it is. */
void hands_release(Hands *hands);

bool hands_hold(const Hands *hands, Action action);

/* Starts each new life with the aim ahead, and with full dry power unless a lever says otherwise.
 * Call it before showing the aim. */
void hands_notice_spawn(Hands *hands, const OwnJet *jet);

/* Call once a tick. */
Controls hands_fly(Hands *hands, const View *view);

#endif
