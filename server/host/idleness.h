/* Tells from a pilot's controls whether anybody is at them. */
#ifndef SERVER_HOST_IDLENESS_H
#define SERVER_HOST_IDLENESS_H

#include "server/match/match.h"

/* Starts zeroed. */
typedef struct Idleness {
    int ticks;     /* of play, since the last sign of life */
    Controls last; /* at that sign */
} Idleness;

/* Call once a tick. Waiting in a lobby, a queue or the results is not idling. */
void idleness_watch(Idleness *idleness, Controls controls, const Match *match, SeatId seat);

#endif
