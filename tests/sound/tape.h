/* Stereo sound in memory, and as a WAV file. */
#ifndef TESTS_SOUND_TAPE_H
#define TESTS_SOUND_TAPE_H

#include "client/audio/audio.h"
#include "tests/sound/signals.h"

typedef enum Ear {
    EAR_LEFT,
    EAR_RIGHT,
    EAR_COUNT,
} Ear;

/* Starts zeroed. */
typedef struct Tape {
    int count;
    int capacity;
    float *samples[EAR_COUNT];
} Tape;

void tape_append(Tape *tape, const StereoFrame *frames, int count);
void tape_free(Tape *tape);

/* Good until the next append. */
Signal tape_signal(const Tape *tape, Ear ear);

/* The file lies beside the test programs, and stays there for anyone to listen to. */
void tape_save(const Tape *tape, const char *name);
Tape tape_load(const char *name);

#endif
