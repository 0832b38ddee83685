/* A simple part in capture the flag: half the pilots raid, and the rest hunt whoever has theirs. */
#ifndef COMMON_PILOT_FLAG_RUN_H
#define COMMON_PILOT_FLAG_RUN_H

#include "common/pilot/autopilot.h"
#include "common/world/view.h"

/* Returns the steering unchanged while the flags ask nothing of this pilot. */
Steering flag_run_steer(Steering steering, const View *view);

#endif
