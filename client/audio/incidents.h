/* Notices what happens in an instant and leaves no burst in the scene, and lets it ring on. */
#ifndef CLIENT_AUDIO_INCIDENTS_H
#define CLIENT_AUDIO_INCIDENTS_H

#include "client/audio/cues.h"
#include "client/scene/scene.h"

enum {
    INCIDENTS_MAX = 32,
};

typedef struct Incident {
    Cue cue;
    vec3s position_m; /* these two count if the cue is placed */
    vec3s velocity_mps;
} Incident;

typedef struct Rail {
    bool has_fired;
    uint8_t serial;
} Rail;

typedef struct Incidents {
    uint32_t total;
    Incident recent[INCIDENTS_MAX]; /* a ring: the newest replaces the oldest */
    Rng rng;

    OwnJet self; /* in the scene before */
    float near_miss_wait_s;
    Rail rails[SEATS_MAX][MISSILES_PER_SEAT];
} Incidents;

/* Takes all that the scene holds for old news. */
void incidents_start(Incidents *incidents, const Scene *scene);

/* Adds hits given and taken, near misses, missile launches and an overheating cannon. */
void incidents_cue(Incidents *incidents, Cues *cues, const Scene *scene, float elapsed_s);

#endif
