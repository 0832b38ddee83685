/* What the cockpit tells its pilot: lock tones, warnings and the chime of a kill. */
#ifndef CLIENT_AUDIO_TONES_H
#define CLIENT_AUDIO_TONES_H

#include "client/audio/cues.h"
#include "client/scene/scene.h"

void tones_cue(Cues *cues, const Scene *scene);

#endif
