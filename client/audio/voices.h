/* Plays cues on a fixed set of OpenAL sources. All of it needs a current context. */
#ifndef CLIENT_AUDIO_VOICES_H
#define CLIENT_AUDIO_VOICES_H

#include <AL/al.h>

#include "client/audio/cues.h"

enum {
    /* The spare ones let what is no longer cued fade out. */
    VOICES_MAX = CUES_MAX + CUES_MAX / 2,
};

typedef struct Voice {
    ALuint source;
    bool is_busy;
    bool is_cued;
    float presence; /* 0 to 1, as it fades in or out */
    float silent_s; /* since it faded out */
    Cue cue;        /* the last that it had */
} Voice;

typedef struct Voices {
    ALuint buffers[SOUND_COUNT];
    ALuint filter;
    Voice voices[VOICES_MAX];
} Voices;

/* Synthesises every sound. Close them even if this fails. */
bool voices_open(Voices *voices);
void voices_close(Voices *voices);

void voices_play(Voices *voices, const Cues *cues, const float bus_gains[BUS_COUNT],
                 float elapsed_s);

#endif
