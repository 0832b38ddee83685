/* Decides what the camera shows: the pilot's jet, its wreck, or another jet to watch. */
#ifndef CLIENT_APP_DIRECTOR_H
#define CLIENT_APP_DIRECTOR_H

#include "client/render/camera.h"
#include "client/scene/scene.h"

/* How the camera follows. */
typedef struct Gaze {
    const vec3s *aim; /* NULL to look along the nose */
    bool banks;       /* with the jet; otherwise the horizon stays level */
    bool stands_back; /* from a watched jet, to show the paths that it weighs */
} Gaze;

typedef struct Director {
    Camera camera;
    vec3s subject_m;
    SeatId subject; /* with `life`, the jet that was last followed in flight */
    uint8_t life;
    SeatId watched;   /* NO_SEAT but for a spectator, or a pilot who is out of the match */
    float lingered_s; /* since the subject stopped flying */
    float aim_rested_s;
} Director;

Director director_create(void);
void director_update(Director *director, const Scene *scene, Gaze gaze, float elapsed_s);

/* While watching, these go to the next jet or the one before. */
void director_watch_next(Director *director, const View *view);
void director_watch_previous(Director *director, const View *view);

#endif
