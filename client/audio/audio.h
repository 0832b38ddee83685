/* The game's sound, from a scene and a camera alone. Only one may be open at a time. */
#ifndef CLIENT_AUDIO_AUDIO_H
#define CLIENT_AUDIO_AUDIO_H

#include "client/render/camera.h"
#include "client/scene/scene.h"
#include "client/settings/preferences.h"

enum {
    AUDIO_LOOPBACK_RATE_HZ = 48000,
};

typedef struct Audio Audio;

typedef struct StereoFrame {
    float left;
    float right;
} StereoFrame;

/* Starts paused. With no sound device it is NULL, which the next three take for silence. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* Call it every frame. It ends a pause. */
void audio_play(Audio *audio, const Scene *scene, const Camera *camera, Volumes volumes);

/* Silences everything and rests the mixer. The next scene may be of another match. */
void audio_pause(Audio *audio);

/* Plays to no device: audio_render fetches the mix instead. NULL if it cannot be opened. */
Audio *audio_open_loopback(void);
void audio_render(Audio *audio, StereoFrame *frames, int count);

#endif
