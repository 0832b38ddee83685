/* Which jets the HUD marks. A mark on each of a hundred would hide the few that matter. */
#ifndef CLIENT_UI_CROWD_H
#define CLIENT_UI_CROWD_H

#include "common/world/view.h"

/* A match of the default size has no more, so all of it is marked. */
enum {
    FOES_MARKED = 11,
    FRIENDS_MARKED = 6,
};

/* The ranges within which those nearest few fly. Infinite while there are no more than that. */
typedef struct Crowd {
    vec3s origin_m;
    float foes_m;
    float friends_m;
} Crowd;

Crowd crowd_around(const View *view, vec3s origin_m);

bool crowd_marks(const Crowd *crowd, const Contact *contact);

#endif
