/* The simplest competent pilot: flies at its target's lead point, clear of sea and boundary. */
#ifndef COMMON_PILOT_CHASER_H
#define COMMON_PILOT_CHASER_H

#include "common/pilot/autopilot.h"
#include "common/world/rng.h"
#include "common/world/view.h"

/* How far a pilot falls short of a machine. All zero is flawless. */
typedef struct Flaws {
    float reaction_s;    /* before it notices a change of turn, and before it takes a shot */
    float aim_error_rad; /* standard deviation on each axis; it wanders over about a second */
} Flaws;

#define FLAWS_NONE ((Flaws){0})
#define FLAWS_OF_A_PERSON ((Flaws){.reaction_s = 0.3F, .aim_error_rad = 0.012F})

/* Plain data. */
typedef struct Chaser {
    Flaws flaws;
    Rng rng;
    AimTracker tracker;
    SeatId target;
    vec3s noticed_acceleration_mps2; /* the target's, as far as the pilot has caught up with it */
    vec3s aim_error_rad;
    float shot_open_s; /* how long it has had a shot */
    float warned_s;    /* how long a missile has followed it */
} Chaser;

Chaser chaser_create(Flaws flaws, uint64_t seed);

/* Call once a tick, whether or not the jet is flying. */
Controls chaser_fly(Chaser *chaser, const View *view);

#endif
