/* One try at a drill: how far it has come, and how well. */
#ifndef SERVER_SCHOOL_ATTEMPT_H
#define SERVER_SCHOOL_ATTEMPT_H

#include "server/school/partner.h"

/* Plain data. */
typedef struct Attempt {
    float elapsed_s; /* since the briefing */
    float done;      /* of what the drill wants */
    int rings_missed;
    float miss_told_s; /* for which a missed ring is still news */
    vec3s turned_rad;  /* as an axis times an angle, so that turning back undoes it */
    int rounds;
    int hits_taken;
    int flares;
    OwnJet before; /* the pupil's jet a tick ago */
    Partner partners[PARTNERS_MAX];
} Attempt;

/* Call once a tick, with the pupil's view. In a briefing only rings count. */
void attempt_follow(Attempt *attempt, const Drill *drill, const View *view, bool is_briefing);

/* By the drill's yardstick. */
float attempt_figure(const Attempt *attempt, const Drill *drill);

/* Why it has failed, in words for the pupil; NULL while it has not. */
const char *attempt_failure(const Attempt *attempt, const Drill *drill, const World *world,
                            SeatId pupil);

#endif
