#include "client/audio/audition.h"

#define SAMPLE_S 0.5
#define SAMPLE_STRENGTH 0.8F

static const uint32_t SETTINGS_MAKER = UINT32_MAX;

/* SOUND_COUNT if none has changed. */
static SoundId sample_of_change(Volumes before, Volumes after)
{
    if (after.master != before.master || after.engines != before.engines) {
        return SOUND_ENGINE;
    }
    if (after.effects != before.effects) {
        return SOUND_CANNON;
    }
    return after.warnings != before.warnings ? SOUND_LOCKED_ON : SOUND_COUNT;
}

void audition_cue(Audition *audition, Cues *cues, Volumes volumes, double now_s)
{
    const SoundId sample = sample_of_change(audition->volumes, volumes);
    if (audition->has_begun && sample != SOUND_COUNT) {
        audition->sample = sample;
        audition->until_s = now_s + SAMPLE_S;
    }
    audition->has_begun = true;
    audition->volumes = volumes;

    if (now_s < audition->until_s) {
        cues_add(cues, cue_of(audition->sample, SETTINGS_MAKER, SAMPLE_STRENGTH));
    }
}
