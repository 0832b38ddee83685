/* What the scripted pilots share: how the nearest foe lies, and the reflexes that outrank their
 * manoeuvres. */
#ifndef COMMON_PILOT_ENGAGEMENT_H
#define COMMON_PILOT_ENGAGEMENT_H

#include "common/pilot/autopilot.h"
#include "common/world/view.h"

typedef struct Engagement {
    const Contact *foe; /* NULL with none in sight; all that follows `now` is then zero */
    FlightReadings now;
    vec3s line; /* unit, towards the foe */
    float range_m;
    float closing_mps;
    float ahead;  /* 1 with the foe on the flight path, -1 with it dead astern */
    float facing; /* 1 with the foe's nose on this jet, -1 with its tail */
    GunSolution lead;
} Engagement;

Engagement engagement_with_nearest(const View *view);

/* Whether there is a foe within this range, whose nose is within this angle of the jet. */
bool engagement_is_threat(const Engagement *engagement, float range_m, float off_nose_rad);

/* The throttle that brings the jet to this speed. */
float engagement_throttle(const Engagement *engagement, float wanted_mps);

/* Towards the nearest foe's bearing, or straight on. */
Steering engagement_search(const View *view);

/* Flies the steering unless a missile, another jet, the boundary or the ground forbids it. Drops
 * flares, and never fires. */
Controls engagement_fly(Steering steering, const View *view);

/* Adds the trigger and the launch, if the nose is close enough to the lead. */
Controls engagement_shoot(Controls controls, const Engagement *engagement, const View *view);

#endif
