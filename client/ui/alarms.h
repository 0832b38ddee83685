/* Warns of a lock on the pilot, and shows where a missile comes from and how near it is. */
#ifndef CLIENT_UI_ALARMS_H
#define CLIENT_UI_ALARMS_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"
#include "client/ui/prompts.h"

typedef enum AlarmLevel {
    ALARM_NONE,
    ALARM_SEEKING,
    ALARM_LOCKED,
    ALARM_MISSILE,
} AlarmLevel;

typedef struct Alarm {
    AlarmLevel level;

    /* Of a missile. */
    float range_m;
    float nearness;  /* 0 to 1 */
    float angle_rad; /* as on a map with the camera's heading up: clockwise from the right */
    bool flares_can_work;
} Alarm;

/* Both are only for a jet that is flying. */
Alarm alarms_assess(const View *view, const Camera *camera);
void alarms_draw(Canvas *canvas, const Scene *scene, const Camera *camera, Prompts prompts);

#endif
