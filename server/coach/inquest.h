/* Goes back through an episode, a beat at a time, for the last moment at which there was a good way
 * out, or else for the best that there was. */
#ifndef SERVER_COACH_INQUEST_H
#define SERVER_COACH_INQUEST_H

#include "server/coach/proposal.h"

typedef struct Finding {
    Mishap mishap;
    float weight; /* how much there is to learn from it */
    Remedy remedy;
    TurningPoint point;
} Finding;

typedef struct Inquest {
    bool is_open;
    int next_beat;
    Proposal best;
    Episode episode;
} Inquest;

/* Once its episode has been cut. */
void inquest_open(Inquest *inquest);

/* Looks at one beat, and may close the inquest. Returns whether it has then found something. */
bool inquest_continue(Inquest *inquest, const CoachKit *kit, Finding *finding);

#endif
