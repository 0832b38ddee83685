/* The part of a scene that comes from the server's coach: a hint, and the last debrief. */
#ifndef CLIENT_SCENE_COUNSEL_H
#define CLIENT_SCENE_COUNSEL_H

#include "common/world/debrief.h"
#include "common/world/habits.h"

/* Starts zeroed. */
typedef struct Counsel {
    bool forbids_hints; /* the host does */
    Hint hint;          /* the newest; its words are empty before the first */
    double hinted_s;    /* in the scene's time */

    int debrief_count;    /* that have come whole */
    PilotDebrief debrief; /* the newest of them, which outlasts its match */
    PilotDebrief draft;
    int points_awaited; /* by the draft */

    Habits habits; /* the player's, as of that debrief */
} Counsel;

void counsel_hear_hint(Counsel *counsel, const Hint *hint, double now_s);

/* A head announces its turning points. One that no head has announced is dropped. */
void counsel_hear_head(Counsel *counsel, const PilotDebrief *head);
void counsel_hear_turning_point(Counsel *counsel, const TurningPoint *point);

#endif
