/* Shows from which side the pilot is being shot at. */
#ifndef CLIENT_UI_INCOMING_H
#define CLIENT_UI_INCOMING_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"

typedef struct Gunman {
    vec3s direction; /* from the pilot, in the world frame */
    float presence;  /* 1 while it fires this way; it then fades to 0 */
} Gunman;

typedef struct Incoming {
    Gunman gunmen[SEATS_MAX]; /* by seat */
    Gunman hit;               /* the last */
} Incoming;

/* Notes every foe in sight that fires the pilot's way, and where the last hit came from. */
void incoming_update(Incoming *incoming, const Scene *scene, float elapsed_s);

/* Arcs round the sight, as on a map: amber for fire, and red for a hit. */
void incoming_draw(const Incoming *incoming, Canvas *canvas, const Camera *camera);

#endif
