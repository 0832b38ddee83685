#include "client/audio/audio.h"

#include <stdlib.h>

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>

#include "client/audio/hearing.h"
#include "client/audio/voices.h"
#include "common/sys/log.h"

struct Audio {
    ALCdevice *device;
    ALCcontext *context;
    bool is_loopback; /* it has no mixing thread to pause */
    bool is_playing;
    Hearing hearing;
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

Audio *audio_open(void)
{
    const ALCint attributes[] = {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};

    /* OpenAL and the sound systems under it print a complaint for each device that is not there. */
    const LogHush hush = log_hush();
    Audio *audio = open_on(alcOpenDevice(NULL), attributes);
    log_unhush(hush);

    if (audio != NULL) {
        alcDevicePauseSOFT(audio->device);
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

void audio_play(Audio *audio, const Scene *scene, const Camera *camera, Volumes volumes)
{
    if (audio == NULL) {
        return;
    }
    if (!audio->is_playing && !audio->is_loopback) {
        alcDeviceResumeSOFT(audio->device);
    }
    audio->is_playing = true;

    const float bus_gains[BUS_COUNT] = {
        [BUS_ENGINES] = gain_of(volumes.master, volumes.engines),
        [BUS_EFFECTS] = gain_of(volumes.master, volumes.effects),
        [BUS_WARNINGS] = gain_of(volumes.master, volumes.warnings),
    };
    hearing_update(&audio->hearing, scene, camera);
    voices_play(&audio->voices, &audio->hearing.cues, bus_gains, audio->hearing.elapsed_s);
}

void audio_pause(Audio *audio)
{
    if (audio == NULL || !audio->is_playing) {
        return;
    }

    voices_stop(&audio->voices);
    if (!audio->is_loopback) {
        alcDevicePauseSOFT(audio->device);
    }
    audio->is_playing = false;
    audio->hearing = (Hearing){0};
}

void audio_render(Audio *audio, StereoFrame *frames, int count)
{
    alcRenderSamplesSOFT(audio->device, frames, count);
}
