/* Warns of a lock on the pilot, and shows where a missile comes from and how near it is. */
#ifndef CLIENT_UI_THREATS_H
#define CLIENT_UI_THREATS_H

#include "client/render/camera.h"
#include "client/render/canvas.h"
#include "client/scene/scene.h"

typedef enum ThreatLevel {
    THREAT_NONE,
    THREAT_SEEKING,
    THREAT_LOCKED,
    THREAT_MISSILE,
} ThreatLevel;

typedef struct Threat {
    ThreatLevel level;

    /* Of a missile. */
    float range_m;
    float nearness;  /* 0 to 1 */
    float angle_rad; /* as on a map with the camera's heading up: clockwise from the right */
    bool flares_can_work;
} Threat;

/* Both are only for a jet that is flying. */
Threat threats_assess(const View *view, const Camera *camera);
void threats_draw(Canvas *canvas, const Scene *scene, const Camera *camera);

#endif
