#include "client/audio/audio.h"

#include <stdlib.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include "client/audio/audition.h"
#include "client/audio/hearing.h"
#include "client/audio/voices.h"
#include "common/sys/log.h"

/* Long enough for the last sound to fade, and to leave the device's queue. */
#define RESTS_AFTER_S 0.5

struct Audio {
    ALCdevice *device;
    ALCcontext *context;
    bool is_loopback; /* it has no mixing thread to stop */
    bool is_resting;
    double updated_s;
    double cued_s; /* when there was last something to hear */
    Hearing hearing;
    Audition audition;
    Voices voices;
};

/* Takes over the device, which may be NULL. */
static Audio *open_on(ALCdevice *device, const ALCint *attributes)
{
    if (device == NULL) {
        return NULL;
    }
    Audio *audio = calloc(1, sizeof *audio);
    if (audio == NULL) {
        alcCloseDevice(device);
        return NULL;
    }

    audio->device = device;
    audio->context = alcCreateContext(device, attributes);
    if (audio->context == NULL || !alcMakeContextCurrent(audio->context) ||
        !voices_open(&audio->voices)) {
        audio_close(audio);
        return NULL;
    }
    return audio;
}

static void set_resting(Audio *audio, bool rests)
{
    if (rests == audio->is_resting) {
        return;
    }
    audio->is_resting = rests;

    if (audio->is_loopback) {
        return;
    }
    if (rests) {
        alcDevicePauseSOFT(audio->device);
    } else {
        alcDeviceResumeSOFT(audio->device);
    }
}

Audio *audio_open(void)
{
    const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};

    /* OpenAL and the sound systems under it print a complaint for each device that is not there. */
    const LogHush hush = log_hush();
    Audio *audio = open_on(alcOpenDevice(NULL), attributes);
    log_unhush(hush);

    if (audio != NULL) {
        set_resting(audio, true);
    }
    return audio;
}

Audio *audio_open_loopback(void)
{
    const ALCint attributes[][2] = {
        {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE},
        {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT},
        {ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT},
        {ALC_FREQUENCY, AUDIO_LOOPBACK_RATE_HZ},
        {0},
    };

    Audio *audio = open_on(alcLoopbackOpenDeviceSOFT(NULL), attributes[0]);
    if (audio != NULL) {
        audio->is_loopback = true;
    }
    return audio;
}

void audio_close(Audio *audio)
{
    if (audio == NULL) {
        return;
    }

    if (audio->context != NULL) {
        voices_close(&audio->voices);
        alcMakeContextCurrent(NULL);
        alcDestroyContext(audio->context);
    }
    alcCloseDevice(audio->device);
    free(audio);
}

/* Squared, so that equal steps of a slider sound about equal. */
static float gain_of(float master, float volume)
{
    const float share = master * volume;
    return share * share;
}

static Cues cues_of(Audio *audio, const Scene *scene, const Camera *camera)
{
    Hearing *hearing = &audio->hearing;
    if (scene != NULL && !scene->match.is_paused) {
        hearing_update(hearing, scene, camera);
        return hearing->cues;
    }

    /* What is fading out stays on its side. */
    hearing->has_begun = false;
    return (Cues){.listener = hearing->cues.listener};
}

void audio_update(Audio *audio, const Scene *scene, const Camera *camera, Volumes volumes,
                  double now_s)
{
    if (audio == NULL) {
        return;
    }

    Cues cues = cues_of(audio, scene, camera);
    audition_cue(&audio->audition, &cues, volumes, now_s);

    const float bus_gains[BUS_COUNT] = {
        [BUS_ENGINES] = gain_of(volumes.master, volumes.engines),
        [BUS_EFFECTS] = gain_of(volumes.master, volumes.effects),
        [BUS_WARNINGS] = gain_of(volumes.master, volumes.warnings),
    };
    voices_play(&audio->voices, &cues, bus_gains, (float)(now_s - audio->updated_s));
    audio->updated_s = now_s;

    if (cues.count > 0) {
        audio->cued_s = now_s;
        set_resting(audio, false);
    } else if (now_s - audio->cued_s > RESTS_AFTER_S) {
        set_resting(audio, true);
    }
}

bool audio_is_resting(const Audio *audio)
{
    return audio->is_resting;
}

void audio_render(Audio *audio, StereoFrame *frames, int count)
{
    alcRenderSamplesSOFT(audio->device, frames, count);
}
