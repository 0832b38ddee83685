/* What any pilot does before all else: stay clear of sea and land, and inside the arena. */
#ifndef COMMON_PILOT_REFLEX_H
#define COMMON_PILOT_REFLEX_H

#include "common/pilot/autopilot.h"
#include "common/world/view.h"

/* Each returns the steering unchanged while there is no danger. */
Steering reflex_stay_inside(Steering steering, const View *view);
Steering reflex_avoid_ground(Steering steering, const View *view);

#endif
