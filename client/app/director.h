/* Decides what the camera shows: the pilot's jet, its wreck, or the jet that the fallen watch. */
#ifndef CLIENT_APP_DIRECTOR_H
#define CLIENT_APP_DIRECTOR_H

#include "client/render/camera.h"
#include "client/scene/scene.h"

/* How the camera follows the pilot's own jet. */
typedef struct Gaze {
    const vec3s *aim; /* NULL to look along the nose */
    bool banks;       /* with the jet; otherwise the horizon stays level */
} Gaze;

typedef struct Director {
    Camera camera;
    vec3s subject_m;
    SeatId subject; /* with `life`, the jet that was last followed in flight */
    uint8_t life;
    SeatId watched;   /* NO_SEAT unless the pilot is out of the match */
    float lingered_s; /* since the subject stopped flying */
    float aim_rested_s;
} Director;

Director director_create(void);
void director_update(Director *director, const Scene *scene, Gaze gaze, float elapsed_s);

/* While watching, moves on to the next jet. */
void director_watch_next(Director *director, const View *view);

#endif
