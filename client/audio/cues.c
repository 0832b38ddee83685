#include "client/audio/cues.h"

#define FAINTEST_GAIN 0.002F
#define FADES_FROM 0.6F /* of a sound's reach */
#define FAR_MUFFLING 0.95F
#define LOOPS_LOUDNESS_MAX 0.6F
#define BANGS_LOUDNESS_MAX 0.8F

Cue cue_of(SoundId sound, uint32_t maker, float strength)
{
    return (Cue){
        .sound = sound,
        .maker = maker,
        .gain = strength * sound_of(sound)->gain,
        .pitch = 1,
    };
}

/* Its gain, allowing roughly for how far it has died away. */
static float loudness(const Cue *cue)
{
    const Recipe *recipe = &sound_of(cue->sound)->recipe;
    const float left = recipe->loops ? 1 : 1 - cue->age_s / recipe->length_s;
    return cue->gain * left * left;
}

/* What happens in the pilot's own cockpit outranks anything outside. */
static float rank(const Cue *cue)
{
    return cue->is_placed ? loudness(cue) : INFINITY;
}

void cues_add(Cues *cues, Cue cue)
{
    const Recipe *recipe = &sound_of(cue.sound)->recipe;
    if (cue.gain < FAINTEST_GAIN || (!recipe->loops && cue.age_s >= recipe->length_s)) {
        return;
    }
    if (cues->count < CUES_MAX) {
        cues->cues[cues->count++] = cue;
        return;
    }

    Cue *least = &cues->cues[0];
    for (int i = 1; i < CUES_MAX; i++) {
        if (rank(&cues->cues[i]) < rank(least)) {
            least = &cues->cues[i];
        }
    }
    if (rank(&cue) > rank(least)) {
        *least = cue;
    }
}

void cues_add_at(Cues *cues, Cue cue, vec3s position_m, vec3s velocity_mps)
{
    const Sound *sound = sound_of(cue.sound);
    cue.is_placed = true;
    cue.offset_m = glms_vec3_sub(position_m, cues->listener.position_m);
    cue.velocity_mps = glms_vec3_sub(velocity_mps, cues->listener.velocity_mps);

    const float range_m = glms_vec3_norm(cue.offset_m);
    cue.gain *= sound->near_m / greater(range_m, sound->near_m);
    cue.gain *= ramp(range_m, sound->reach_m, FADES_FROM * sound->reach_m);
    cue.muffling = FAR_MUFFLING * sqrtf(ramp(range_m, sound->near_m, sound->reach_m));
    cues_add(cues, cue);
}

static bool is_of_crowd(const Cue *cue, bool loops)
{
    return cue->is_placed && sound_of(cue->sound)->recipe.loops == loops;
}

static void tame(Cues *cues, bool loops, float loudness_max)
{
    /* Unrelated noises add by their power. */
    float power = 0;
    for (int i = 0; i < cues->count; i++) {
        const Cue *cue = &cues->cues[i];
        power += is_of_crowd(cue, loops) ? loudness(cue) * loudness(cue) : 0;
    }

    const float share = loudness_max / greater(sqrtf(power), loudness_max);
    for (int i = 0; i < cues->count; i++) {
        Cue *cue = &cues->cues[i];
        cue->gain *= is_of_crowd(cue, loops) ? share : 1;
    }
}

void cues_tame_crowds(Cues *cues)
{
    tame(cues, true, LOOPS_LOUDNESS_MAX);
    tame(cues, false, BANGS_LOUDNESS_MAX);
}
