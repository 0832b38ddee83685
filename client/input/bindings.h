/* Which key, button or axis does what, and how strongly. Plain data: copy it freely. */
#ifndef CLIENT_INPUT_BINDINGS_H
#define CLIENT_INPUT_BINDINGS_H

#include <SDL_events.h>

#include "client/input/action.h"
#include "client/input/source.h"

#define DEAD_ZONE_MAX 0.5F
#define SENSITIVITY_MIN 0.2F
#define SENSITIVITY_MAX 3.0F

typedef struct Tuning {
    bool inverted;
    float dead_zone;   /* share of the travel: round a stick's centre, or at a lever's ends */
    float curve;       /* from 0, straight, to 1, cubic. For the mouse, its acceleration */
    float sensitivity; /* a factor */
} Tuning;

typedef struct AxisBinding {
    Source source;
    Tuning tuning;
} AxisBinding;

/* Everything can have one source of each family. Only gamepads and joysticks have axes. */
typedef struct Bindings {
    Source actions[ACTION_COUNT][FAMILY_COUNT];
    AxisBinding axes[AXIS_COUNT][FAMILY_COUNT];
    Tuning mouse; /* inverted up and down only; it has no dead zone */
} Bindings;

/* Keys go by position, so every layout has the same shape. */
Bindings bindings_default(void);

/* Whether the gamepad's stick moves the aim, as the mouse does, instead of being the jet's. */
bool bindings_pad_aims(const Bindings *bindings);

/* Trades the gamepad's aiming axes for those of roll and pitch. Each keeps its own tuning. */
void bindings_toggle_pad_aim(Bindings *bindings);

/* The axis with which that family steers to the side. Unbound for keys and the mouse. */
Source bindings_steering(const Bindings *bindings, Family family);

/* What to tell a player to steer with. */
Label bindings_steering_label(const Bindings *bindings, Family family);

/* What to tell a player to press: the source in that family, or else in the first that has one. */
Label bindings_label(const Bindings *bindings, Action action, Family family);

/* The action of the key that goes down, or NO_ACTION. */
Action bindings_key_action(const Bindings *bindings, const SDL_Event *event);

/* From 1 to 9 as one of those keys of the top row goes down. 0 for every other event. */
int bindings_digit(const SDL_Event *event);

/* The reading as the tuning takes it: a trigger that serves as a lever runs from -1 too. */
float axis_travel(Axis axis, Source source, float reading);

/* What an axis at this reading asks for. Both run from -1 to 1. */
float tuning_apply(Tuning tuning, Axis axis, float reading);

#endif
