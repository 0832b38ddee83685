#include "client/audio/synth.h"

#include <string.h>

#include "common/flight/maths.h"
#include "common/world/rng.h"

#define TURN_RAD (2 * GLM_PIf)
#define BROAD_Q 0.7F
#define ATTACK_MIN_S 0.001F /* any quicker is a click */
#define REED_THIRD 0.4F
#define REED_FIFTH 0.2F

enum {
    SETTLING_SAMPLES = SYNTH_RATE_HZ / 10,
};

/* A state-variable filter with trapezoidal integrators, which stays stable as it glides. */
typedef struct Filter {
    float band;
    float low;
} Filter;

/* One layer as it sounds. */
typedef struct Player {
    const Layer *layer;
    float turns_per_sample;
    double turn; /* of a tone's cycle; a float would drift and leave a seam in a loop */
    Filter filter;
    Rng rng;
} Player;

static int samples_in(float seconds)
{
    return (int)lroundf(seconds * SYNTH_RATE_HZ);
}

int synth_sample_count(const Recipe *recipe)
{
    return samples_in(recipe->length_s);
}

static float next_tone(Player *player)
{
    const float angle_rad = TURN_RAD * (float)player->turn;
    player->turn += (double)player->turns_per_sample;
    player->turn -= floor(player->turn);

    if (player->layer->timbre == TIMBRE_PURE) {
        return sinf(angle_rad);
    }
    return sinf(angle_rad) + REED_THIRD * sinf(3 * angle_rad) + REED_FIFTH * sinf(5 * angle_rad);
}

/* As strong as a tone, however narrow its band. */
static float next_noise(Player *player)
{
    Filter *filter = &player->filter;
    const float q = BROAD_Q + player->layer->resonance;
    const float rate = GLM_PIf * player->turns_per_sample;

    const float white = rng_between(&player->rng, -1, 1);
    const float band = (filter->band + rate * (white - filter->low)) / (1 + rate * (rate + 1 / q));
    const float low = filter->low + rate * band;
    filter->band = 2 * band - filter->band;
    filter->low = 2 * low - filter->low;

    return (player->layer->timbre == TIMBRE_HISS ? band : low) * sqrtf(1.5F / (rate * q));
}

static bool is_tone(const Layer *layer)
{
    return layer->timbre == TIMBRE_PURE || layer->timbre == TIMBRE_REED;
}

static float next_sample(Player *player, float age_s)
{
    const Layer *layer = player->layer;
    const float sample = layer->level * (is_tone(layer) ? next_tone(player) : next_noise(player));
    if (layer->flutter == 0) {
        return sample;
    }
    return sample * (1 - layer->flutter * (1 + sinf(TURN_RAD * layer->flutter_hz * age_s)) / 2);
}

/* The decay is steep at first, as a struck thing's is, and yet reaches silence. */
static float envelope(const Layer *layer, float age_s)
{
    const float decay_from_s = layer->attack_s + layer->hold_s;
    const float left = ramp(age_s, decay_from_s + layer->decay_s, decay_from_s);
    return ramp(age_s, 0, greater(layer->attack_s, ATTACK_MIN_S)) * left * left * left;
}

static void add_note(Player *player, float at_s, const Recipe *recipe, float *samples)
{
    const Layer *layer = player->layer;
    const int count = synth_sample_count(recipe);
    const int first = samples_in(at_s);
    const int length = samples_in(layer->attack_s + layer->hold_s + layer->decay_s);
    const float glide = layer->to_hz > 0 ? powf(layer->to_hz / layer->hz, 1 / (float)length) : 1;

    player->turn = 0;
    player->turns_per_sample = layer->hz / SYNTH_RATE_HZ;
    for (int i = 0; i < length && (recipe->loops || first + i < count); i++) {
        const float age_s = (float)i / SYNTH_RATE_HZ;
        samples[(first + i) % count] += envelope(layer, age_s) * next_sample(player, age_s);
        player->turns_per_sample *= glide;
    }
}

/* The noise ends with what the filter settled on before it began, so the loop has no seam. */
static void add_drone(Player *player, int count, float *samples)
{
    const Rng lead_in = player->rng;
    player->turns_per_sample = player->layer->hz / SYNTH_RATE_HZ;
    for (int i = 0; i < SETTLING_SAMPLES; i++) {
        next_noise(player);
    }

    for (int i = 0; i < count; i++) {
        if (i == count - SETTLING_SAMPLES) {
            player->rng = lead_in;
        }
        samples[i] += next_sample(player, (float)i / SYNTH_RATE_HZ);
    }
}

static void normalise(float *samples, int count)
{
    float peak = 0;
    for (int i = 0; i < count; i++) {
        peak = greater(peak, fabsf(samples[i]));
    }
    for (int i = 0; i < count; i++) {
        samples[i] /= peak;
    }
}

static void saturate(float *samples, int count, float grit)
{
    for (int i = 0; i < count; i++) {
        const float driven = grit * samples[i];
        samples[i] = driven / sqrtf(1 + driven * driven);
    }
}

void synth_render(const Recipe *recipe, float *samples)
{
    const int count = synth_sample_count(recipe);
    memset(samples, 0, (size_t)count * sizeof *samples);

    for (int i = 0; i < LAYERS_MAX && recipe->layers[i].level > 0; i++) {
        const Layer *layer = &recipe->layers[i];
        Player player = {.layer = layer, .rng = {(uint64_t)count + (uint64_t)i}};
        if (layer->decay_s == 0) {
            add_drone(&player, count, samples);
            continue;
        }
        for (int note = 0; note <= layer->repeats; note++) {
            add_note(&player, layer->at_s + (float)note * layer->every_s, recipe, samples);
        }
    }

    normalise(samples, count);
    if (recipe->grit > 0) {
        saturate(samples, count, recipe->grit);
        normalise(samples, count);
    }
}
