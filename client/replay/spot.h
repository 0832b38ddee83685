/* One jet at one moment of one recording: where a replay opens, or a flight takes over. */
#ifndef CLIENT_REPLAY_SPOT_H
#define CLIENT_REPLAY_SPOT_H

#include "common/sys/files.h"
#include "common/world/debrief.h"

typedef struct ReplaySpot {
    Path file;
    Tick tick;   /* as a Moment counts it; 0 is the start of any recording */
    SeatId seat; /* or NO_SEAT, to leave the choice to the replay */
    bool has_turning_point;
    TurningPoint turning_point; /* whose advice the replay shows */
} ReplaySpot;

#endif
