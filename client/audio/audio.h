/* The game's sound, from a scene and a camera alone. Only one may be open at a time. */
#ifndef CLIENT_AUDIO_AUDIO_H
#define CLIENT_AUDIO_AUDIO_H

#include "client/scene/camera.h"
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

/* With no sound device it is NULL, which the next two take for silence. */
Audio *audio_open(void);
void audio_close(Audio *audio);

/* Call it every frame, drawn or not. Without a scene, or with a paused one, the sound fades and the
 * mixer rests; the camera is then not read, and the next scene may be of another match. A volume
 * that has changed is demonstrated, scene or no scene. */
void audio_update(Audio *audio, const Scene *scene, const Camera *camera, Volumes volumes,
                  double now_s);

/* Whether the mixer is stopped, and so costs nothing. */
bool audio_is_resting(const Audio *audio);

/* Plays to no device: audio_render fetches the mix instead. NULL if it cannot be opened. */
Audio *audio_open_loopback(void);
void audio_render(Audio *audio, StereoFrame *frames, int count);

#endif
