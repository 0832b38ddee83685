/* A pilot that looks its answer up in a table: one fixed manoeuvre for each quadrant in which the
 * nearest foe may be, and another for when that foe's gun is on it. */
#ifndef COMMON_PILOT_QUADRANT_H
#define COMMON_PILOT_QUADRANT_H

#include "common/pilot/engagement.h"
#include "common/pilot/jink.h"

/* Plain data. */
typedef struct QuadrantPilot {
    AimTracker tracker;
    Jink jink;
} QuadrantPilot;

QuadrantPilot quadrant_create(uint64_t seed);

/* Call once a tick, while the jet flies. */
Controls quadrant_fly(QuadrantPilot *pilot, const View *view);

#endif
