/* Marks the turns of a match: its start and end, a kill, a flag, a round, a drill. */
#ifndef CLIENT_AUDIO_CHIMES_H
#define CLIENT_AUDIO_CHIMES_H

#include "client/audio/cues.h"
#include "client/scene/scene.h"

typedef struct Chimes {
    Phase phase;
    double phase_began_s;
} Chimes;

/* Takes the scene's phase for old news. */
Chimes chimes_start(const Scene *scene);

void chimes_cue(Chimes *chimes, Cues *cues, const Scene *scene);

#endif
