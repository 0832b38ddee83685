/* Mouse acceleration. On a small trackpad, slow strokes stay fine and quick ones go far. */
#ifndef CLIENT_INPUT_STROKE_H
#define CLIENT_INPUT_STROKE_H

#include "client/input/bindings.h"
#include "common/flight/maths.h"

/* All zero is at rest. */
typedef struct Stroke {
    float recent_px; /* travel that fades, and so measures speed */
} Stroke;

/* Returns the motion as it is tuned, to the right and up. None of it is held back for later. */
vec2s stroke_take_motion(Stroke *stroke, Tuning tuning, const SDL_MouseMotionEvent *motion);

void stroke_fade(Stroke *stroke, float elapsed_s);

#endif
