/* Lets a player who moves a volume hear what it does, even where nothing else is playing. */
#ifndef CLIENT_AUDIO_AUDITION_H
#define CLIENT_AUDIO_AUDITION_H

#include "client/audio/cues.h"
#include "client/settings/preferences.h"

/* Starts zeroed. */
typedef struct Audition {
    bool has_begun;
    Volumes volumes; /* as they last were */
    SoundId sample;
    double until_s;
} Audition;

void audition_cue(Audition *audition, Cues *cues, Volumes volumes, double now_s);

#endif
