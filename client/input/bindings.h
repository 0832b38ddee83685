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

/* Takes the source from whatever action had it, and returns that action, or NO_ACTION. */
Action bindings_bind(Bindings *bindings, Action action, Source source);

/* Takes the source from any other axis. Its way becomes the positive one. */
void bindings_bind_axis(Bindings *bindings, Axis axis, Source source);

/* What to tell a player to press: the source in that family, or else in the first that has one. */
Label bindings_label(const Bindings *bindings, Action action, Family family);

/* From 1 to 9 as one of those keys of the top row goes down. 0 for every other event. */
int bindings_digit(const SDL_Event *event);

/* What an axis at this reading asks for. Both run from -1 to 1. */
float tuning_apply(Tuning tuning, Axis axis, float reading);

const char *bindings_key_name(Action action);

#endif
