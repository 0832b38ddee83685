/* A gamepad has no button to spare, so its D-pad has other jobs while the scores are held. */
#ifndef CLIENT_INPUT_CHORDS_H
#define CLIENT_INPUT_CHORDS_H

#include "client/input/bindings.h"

/* What the source does while the scores are held, or NO_ACTION. */
Action chord_action(Source source);

/* Such as "Back + D-pad up". Empty for an action with no chord, or with a button of its own. */
Label chord_label(const Bindings *bindings, Action action);

#endif
