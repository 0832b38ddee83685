/* The pilot at the controls: takes events as they come, and gives Controls once a tick. */
#ifndef CLIENT_INPUT_HANDS_H
#define CLIENT_INPUT_HANDS_H

#include "client/input/grasp.h"
#include "client/input/look.h"
#include "client/input/stroke.h"
#include "client/input/throttle.h"
#include "common/pilot/autopilot.h"
#include "common/world/view.h"

/* Whichever was used last flies the jet. */
typedef enum Grip {
    GRIP_MOUSE, /* the autopilot follows the aim, which the mouse or a thumbstick moves */
    GRIP_KEYS,  /* keys, a gamepad or a joystick are the stick */
} Grip;

typedef struct Hands {
    const Bindings *bindings;
    const Devices *devices;
    Grasp grasp;
    Family family; /* of what was used last, so that prompts can name its buttons */
    Grip grip;

    vec3s aim; /* unit, world frame */
    AimTracker tracker;
    float untracked_s;
    Stroke stroke;
    float stray_mouse_px; /* since the stick last steered */

    float key_pitch;
    float key_roll;
    float key_yaw;
    vec2s stick_left_at; /* its roll and pitch axes, when it last steered */
    Throttle throttle;
    int launch_ticks; /* for which a press still counts */
    int flare_ticks;

    Look look;
    Look free_look; /* the mouse's part of it */

    bool flying;
    uint8_t life;
    vec3s nose;
} Hands;

/* Both must outlive the hands, and may change at any time. */
Hands hands_create(const Bindings *bindings, const Devices *devices);

/* Returns the action that the event presses, or NO_ACTION. The mouse moves the aim at once, along
 * the axes of the `screen`. Without the focus, everything is let go and nothing is heeded. */
Action hands_take_event(Hands *hands, const SDL_Event *event, const Axes *screen);

/* Call once a frame, after its events and before its ticks. */
void hands_update(Hands *hands, const Axes *screen, float elapsed_s);

/* Lets go of every key, button and stick. The throttle stays where it is. */
void hands_release(Hands *hands);

bool hands_hold(const Hands *hands, Action action);

/* Puts the aim where the nose points. */
void hands_aim_ahead(Hands *hands);

/* Starts each new life with the aim ahead, and with full dry power unless a lever says otherwise.
 * Call it before showing the aim. */
void hands_notice_spawn(Hands *hands, const OwnJet *jet);

/* Call once a tick. */
Controls hands_fly(Hands *hands, const View *view);

#endif
