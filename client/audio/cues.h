/* What is to be heard at one instant. Only the loudest fit. */
#ifndef CLIENT_AUDIO_CUES_H
#define CLIENT_AUDIO_CUES_H

#include <stdint.h>

#include "client/audio/sounds.h"
#include "common/flight/maths.h"

enum {
    CUES_MAX = 32,
};

/* A sound that is cued again with the same maker plays on; one that is not fades out. */
typedef struct Cue {
    SoundId sound;
    uint32_t maker; /* tells the cues of one sound apart */
    float age_s;    /* how far into the sound a voice that takes it up now begins */
    float gain;
    float pitch;
    float muffling; /* 0 to 1: how much of its treble is lost */

    /* Without a place it is heard in the middle of the head. */
    bool is_placed;
    vec3s offset_m;     /* from the listener, along the world's axes */
    vec3s velocity_mps; /* less the listener's */
} Cue;

typedef struct Listener {
    vec3s position_m;
    vec3s velocity_mps;
    Axes axes;
} Listener;

typedef struct Cues {
    Listener listener;
    int count;
    Cue cues[CUES_MAX];
} Cues;

/* The sound from its start, at its usual pitch, and at this share of its usual gain. */
Cue cue_of(SoundId sound, uint32_t maker, float strength);

/* Both ignore what is over or too faint. When the list is full, the faintest placed cue goes. */
void cues_add(Cues *cues, Cue cue);
void cues_add_at(Cues *cues, Cue cue, vec3s position_m, vec3s velocity_mps);

/* Turns many jets down together, and many explosions, so that they leave room for a warning. */
void cues_tame_crowds(Cues *cues);

#endif
