#include "client/audio/voices.h"

#include <stdlib.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <AL/efx.h>

#define FADE_S 0.06F

/* Stopping a source clicks, unless the mixer has had a turn at its zero gain. */
#define STOPS_AFTER_S 0.05F

/* A sound cued later than this is joined in mid-course, and fades in. */
#define FRESH_S 0.1F

/* Jets outrun real sound, where Doppler's formula breaks down. With these, a head-on pass falls
 * by about an octave and a half, and nothing is ever shifted further than that. */
#define SOUND_SPEED_MPS 1000.0F
#define DOPPLER_SPEED_MAX_MPS 640.0F

/* Of its distance. A point abeam would leave the far ear in dead silence. */
#define SOURCE_RADIUS_SHARE 0.85F

static bool fill_buffer(ALuint buffer, const Recipe *recipe)
{
    const size_t bytes = (size_t)synth_sample_count(recipe) * sizeof(float);
    float *samples = malloc(bytes);
    if (samples == NULL) {
        return false;
    }

    synth_render(recipe, samples);
    alBufferData(buffer, AL_FORMAT_MONO_FLOAT32, samples, (ALsizei)bytes, SYNTH_RATE_HZ);
    free(samples);
    return true;
}

bool voices_open(Voices *voices)
{
    *voices = (Voices){0};

    /* Cues come with distance already in their gain, since that decides which are played. */
    alDistanceModel(AL_NONE);
    alSpeedOfSound(SOUND_SPEED_MPS);
    alGenFilters(1, &voices->filter);
    alFilteri(voices->filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    for (int i = 0; i < VOICES_MAX; i++) {
        alGenSources(1, &voices->voices[i].source);
    }

    alGenBuffers(SOUND_COUNT, voices->buffers);
    for (SoundId id = 0; id < SOUND_COUNT; id++) {
        if (!fill_buffer(voices->buffers[id], &sound_of(id)->recipe)) {
            return false;
        }
    }
    return alGetError() == AL_NO_ERROR;
}

void voices_close(Voices *voices)
{
    for (int i = 0; i < VOICES_MAX; i++) {
        alDeleteSources(1, &voices->voices[i].source);
    }
    alDeleteBuffers(SOUND_COUNT, voices->buffers);
    alDeleteFilters(1, &voices->filter);
}

static void stop(Voice *voice)
{
    alSourceStop(voice->source);
    *voice = (Voice){.source = voice->source};
}

/* OpenAL's listener stays at the origin: x is right, y up and z behind. */
static vec3s in_head(const Axes *axes, vec3s vector)
{
    return vec3_of(-glms_vec3_dot(vector, axes->left), glms_vec3_dot(vector, axes->up),
                   -glms_vec3_dot(vector, axes->forward));
}

static void tune(const Voice *voice, ALuint filter, const Axes *axes, const float *bus_gains)
{
    const Cue *cue = &voice->cue;
    const float speed_mps = glms_vec3_norm(cue->velocity_mps);
    const vec3s velocity_mps = glms_vec3_scale(
        cue->velocity_mps, DOPPLER_SPEED_MAX_MPS / greater(speed_mps, DOPPLER_SPEED_MAX_MPS));
    const vec3s heard_at_m = in_head(axes, cue->offset_m);
    const vec3s heard_mps = in_head(axes, velocity_mps);

    const float bus_gain = bus_gains[sound_of(cue->sound)->bus];
    alSourcef(voice->source, AL_GAIN, cue->gain * voice->presence * bus_gain);
    alSourcef(voice->source, AL_PITCH, cue->pitch);
    alSourcefv(voice->source, AL_POSITION, heard_at_m.raw);
    alSourcefv(voice->source, AL_VELOCITY, heard_mps.raw);
    alSourcef(voice->source, AL_SOURCE_RADIUS, SOURCE_RADIUS_SHARE * glms_vec3_norm(heard_at_m));

    /* A source copies the filter, so one serves them all. */
    const float treble = 1 - cue->muffling;
    alFilterf(filter, AL_LOWPASS_GAINHF, treble * treble);
    alSourcei(voice->source, AL_DIRECT_FILTER, (ALint)filter);
}

static Voice *voice_of(Voices *voices, const Cue *cue)
{
    for (int i = 0; i < VOICES_MAX; i++) {
        Voice *voice = &voices->voices[i];
        if (voice->is_busy && voice->cue.sound == cue->sound && voice->cue.maker == cue->maker) {
            return voice;
        }
    }
    return NULL;
}

/* How much would be lost by cutting it short. */
static float worth(const Voice *voice)
{
    if (!voice->is_busy) {
        return -1;
    }
    return voice->is_cued ? INFINITY : voice->presence * voice->cue.gain;
}

/* Voices outnumber cues, so it is never one that is cued. */
static Voice *spare_voice(Voices *voices)
{
    Voice *spare = &voices->voices[0];
    for (int i = 1; i < VOICES_MAX; i++) {
        if (worth(&voices->voices[i]) < worth(spare)) {
            spare = &voices->voices[i];
        }
    }
    return spare;
}

static Voice *load(Voices *voices, const Cue *cue)
{
    Voice *voice = spare_voice(voices);
    stop(voice);

    const bool is_fresh = cue->age_s < FRESH_S;
    voice->is_busy = true;
    voice->is_cued = true;
    voice->presence = is_fresh ? 1 : 0;
    voice->cue = *cue;

    const Recipe *recipe = &sound_of(cue->sound)->recipe;
    const int first = is_fresh ? 0 : (int)(cue->age_s * SYNTH_RATE_HZ) % synth_sample_count(recipe);
    alSourcei(voice->source, AL_BUFFER, (ALint)voices->buffers[cue->sound]);
    alSourcei(voice->source, AL_LOOPING, recipe->loops);
    alSourcei(voice->source, AL_SAMPLE_OFFSET, first);
    return voice;
}

static void fade(Voice *voice, float elapsed_s)
{
    const bool is_silent = !voice->is_cued && voice->presence == 0;
    voice->silent_s = is_silent ? voice->silent_s + elapsed_s : 0;
    if (voice->silent_s > STOPS_AFTER_S) {
        stop(voice);
        return;
    }

    const float step = elapsed_s / FADE_S;
    voice->presence = clamp(voice->presence + (voice->is_cued ? step : -step), 0, 1);
}

void voices_play(Voices *voices, const Cues *cues, const float bus_gains[BUS_COUNT],
                 float elapsed_s)
{
    for (int i = 0; i < VOICES_MAX; i++) {
        voices->voices[i].is_cued = false;
    }
    for (int i = 0; i < cues->count; i++) {
        Voice *voice = voice_of(voices, &cues->cues[i]);
        if (voice != NULL) {
            voice->is_cued = true;
            voice->cue = cues->cues[i];
        }
    }

    /* Only now is it known which voices are spare. */
    ALuint starting[CUES_MAX];
    int starting_count = 0;
    for (int i = 0; i < cues->count; i++) {
        if (voice_of(voices, &cues->cues[i]) == NULL) {
            starting[starting_count++] = load(voices, &cues->cues[i])->source;
        }
    }

    for (int i = 0; i < VOICES_MAX; i++) {
        Voice *voice = &voices->voices[i];
        if (voice->is_busy) {
            fade(voice, elapsed_s);
            tune(voice, voices->filter, &cues->listener.axes, bus_gains);
        }
    }
    if (starting_count > 0) {
        alSourcePlayv(starting_count, starting);
    }
}
