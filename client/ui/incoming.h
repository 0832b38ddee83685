/* Shows from which side the pilot is being shot at. */
#ifndef CLIENT_UI_INCOMING_H
#define CLIENT_UI_INCOMING_H

#include "client/render/camera.h"
#include "client/render/canvas.h"
#include "client/scene/scene.h"

typedef struct Gunman {
    vec3s direction; /* from the pilot, in the world frame */
    float presence;  /* 1 while it fires this way; it then fades to 0 */
} Gunman;

typedef struct Incoming {
    Gunman gunmen[SEATS_MAX]; /* by seat */
} Incoming;

/* The server does not say whose round hit, so this notes every foe that fires the pilot's way. */
void incoming_update(Incoming *incoming, const View *view, float elapsed_s);

/* An arc on each one's side of the sight: amber while they miss, red once the pilot is hit. */
void incoming_draw(const Incoming *incoming, Canvas *canvas, const Scene *scene,
                   const Camera *camera);

#endif
