/* Makes a sound from a recipe: a few layers of tone or filtered noise, each with an envelope. */
#ifndef CLIENT_AUDIO_SYNTH_H
#define CLIENT_AUDIO_SYNTH_H

#include <stdbool.h>

enum {
    SYNTH_RATE_HZ = 32000,
    LAYERS_MAX = 6,
};

typedef enum Timbre {
    TIMBRE_PURE,   /* a sine */
    TIMBRE_REED,   /* with odd harmonics, which carry through the roar of an engine */
    TIMBRE_HISS,   /* noise in a band around the frequency */
    TIMBRE_RUMBLE, /* noise below the frequency */
} Timbre;

/* A note that rises, holds and dies away. One with no decay lasts the whole of a loop, and its
 * tone and its flutter must then fit the loop a whole number of times. */
typedef struct Layer {
    Timbre timbre;
    float level; /* against the other layers; 0 ends the recipe */
    float hz;
    float to_hz;     /* where it glides to by its end, or 0 to stay */
    float resonance; /* of noise: 0 is broad, and 20 nearly a whistle */

    float at_s;
    float attack_s;
    float hold_s;
    float decay_s;
    int repeats; /* more notes after the first */
    float every_s;

    float flutter; /* the share of the level that comes and goes */
    float flutter_hz;
} Layer;

typedef struct Recipe {
    float length_s;
    bool loops; /* what rings on past the end then comes in at the start */
    float grit; /* how hard the sum is driven into saturation; 0 is clean */
    Layer layers[LAYERS_MAX];
} Recipe;

int synth_sample_count(const Recipe *recipe);

/* Writes synth_sample_count samples, whose peak is 1. A recipe always gives the same ones. */
void synth_render(const Recipe *recipe, float *samples);

#endif
