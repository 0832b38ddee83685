/* A competent scripted pilot: a state machine of the classic manoeuvres, with no look-ahead. The
 * bots are measured against it and never tuned against it, so it shows how they meet a stranger. */
#ifndef COMMON_PILOT_HOLDOUT_H
#define COMMON_PILOT_HOLDOUT_H

#include "common/pilot/engagement.h"
#include "common/pilot/jink.h"

typedef enum HoldoutState {
    HOLDOUT_TURN,        /* fights for angles at its best turning speed */
    HOLDOUT_TRACK,       /* holds the lead, and closes to the saddle */
    HOLDOUT_HIGH_YO_YO,  /* trades closure for height, so as not to overshoot */
    HOLDOUT_LEAD_TURN,   /* turns for the foe's tail before they have passed */
    HOLDOUT_GUN_DEFENCE, /* jinks and brakes, so that the foe misses and flies past */
} HoldoutState;

/* Plain data. */
typedef struct Holdout {
    Jink jink;
    AimTracker tracker;
    HoldoutState state;
    float state_s; /* how long it has been in that state */
    Hand hand;     /* to which it rolls in that state */
} Holdout;

Holdout holdout_create(uint64_t seed);

/* Call once a tick, while the jet flies. */
Controls holdout_fly(Holdout *holdout, const View *view);

#endif
