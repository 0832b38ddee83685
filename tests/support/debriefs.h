/* A debrief made by hand, for the tests of what carries and shows one. */
#ifndef TESTS_SUPPORT_DEBRIEFS_H
#define TESTS_SUPPORT_DEBRIEFS_H

#include "common/world/debrief.h"

/* Of five minutes, with turning points at 1:00, 2:00 and 3:00. The last has no foe. */
PilotDebrief debrief_of_a_match(void);

/* Gives it the longest texts that there can be, made of this name, and the largest figures. */
void debrief_exaggerate(PilotDebrief *debrief, const Name *name);

#endif
