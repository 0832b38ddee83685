/* Marks flags and bases, each with what the pilot should do about it. */
#ifndef CLIENT_UI_OBJECTIVES_H
#define CLIENT_UI_OBJECTIVES_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"

typedef struct Objective {
    const char *errand; /* one word */
    Team team;
    bool is_base;
    bool is_urgent;
    int8_t bearing; /* NO_BEARING where the position is known */
    vec3s position_m;
    float returns_in_s; /* 0 unless it is a dropped flag */
} Objective;

/* What to mark for one side's flag. The pilot that carries it is shown its own base instead. */
Objective objectives_for(const View *view, int side);

/* The flag that the pilot carries, or NULL. */
const TeamFlag *objectives_carried(const View *view);

void objectives_draw(Canvas *canvas, const View *view, const Camera *camera);

#endif
