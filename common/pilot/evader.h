/* A pilot that only escapes: it keeps its distance, jinks under a gun, and never fires. */
#ifndef COMMON_PILOT_EVADER_H
#define COMMON_PILOT_EVADER_H

#include "common/pilot/engagement.h"
#include "common/pilot/jink.h"

/* Plain data. */
typedef struct Evader {
    Jink jink;
} Evader;

Evader evader_create(uint64_t seed);

/* Call once a tick, while the jet flies. */
Controls evader_fly(Evader *evader, const View *view);

#endif
