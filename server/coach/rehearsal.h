/* Flies a remedy with the real autopilot and flight step, while the foe pursues and any missile
 * homes. It gives the path that is drawn, and shows whether that path is safe. */
#ifndef SERVER_COACH_REHEARSAL_H
#define SERVER_COACH_REHEARSAL_H

#include "common/world/debrief.h"
#include "server/coach/bend.h"
#include "server/coach/episode.h"
#include "server/coach/kit.h"
#include "server/coach/remedy.h"

typedef struct Rehearsal {
    vec3s path_m[TURN_PATH_POINTS];
    Bend bends[REMEDY_LEGS]; /* the way that each leg first turns */

    /* The least of each along the way. */
    float height_m;  /* above land or sea */
    float missile_m; /* infinite where there is none, or it loses the jet */
    float foe_m;     /* from where the foe really flew */

    float outside_s;      /* beyond the boundary */
    float arena_margin_m; /* at the end */
} Rehearsal;

Rehearsal rehearsal_fly(const Remedy *remedy, const Episode *episode, int beat,
                        const CoachKit *kit);

#endif
