/* What the cockpit tells its pilot: lock tones and warnings. */
#ifndef CLIENT_AUDIO_TONES_H
#define CLIENT_AUDIO_TONES_H

#include "client/audio/cues.h"
#include "common/world/view.h"

/* Only for a flying jet. */
void tones_cue(Cues *cues, const View *view);

#endif
