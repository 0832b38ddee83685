/* A stand-in that does what a lesson says, and no more. It flies at what the task names, and works
 * throttle, missiles and flares, breaks and jinks only when the feedback tells it to. */
#ifndef COMMON_PILOT_PUPIL_H
#define COMMON_PILOT_PUPIL_H

#include "common/pilot/chaser.h"
#include "common/pilot/jink.h"
#include "common/world/training.h"

/* Plain data. */
typedef struct Pupil {
    Flaws flaws;
    Rng rng;
    Jink jink;
    AimTracker tracker;
    vec3s aim_error_rad;
    uint8_t life;
    float throttle; /* stays where it was last put, as a person's does */
} Pupil;

Pupil pupil_create(Flaws flaws, uint64_t seed);

/* Call once a tick, with the newest report. */
Controls pupil_fly(Pupil *pupil, const View *view, const LessonReport *report);

#endif
