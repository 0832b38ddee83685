/* Decides what is heard of a scene from where the camera is. Uses no OpenAL. */
#ifndef CLIENT_AUDIO_HEARING_H
#define CLIENT_AUDIO_HEARING_H

#include "client/audio/chimes.h"
#include "client/audio/incidents.h"
#include "client/scene/camera.h"

/* Starts zeroed. Clear `has_begun` to forget the scenes before. */
typedef struct Hearing {
    bool has_begun;
    double time_s;
    Chimes chimes;
    Incidents incidents;
    Cues cues; /* of the last scene */
} Hearing;

void hearing_update(Hearing *hearing, const Scene *scene, const Camera *camera);

#endif
