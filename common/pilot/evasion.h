/* Getting out of the way of other jets and of missiles. */
#ifndef COMMON_PILOT_EVASION_H
#define COMMON_PILOT_EVASION_H

#include "common/pilot/autopilot.h"
#include "common/world/view.h"

/* The jet that the pilot would hit within this time, or NULL. */
#define EVASION_DODGE_S 0.9F
const Contact *evasion_collision_ahead(const View *view, float foresight_s);

Steering evasion_dodge(const View *view, const Contact *contact);

/* How long a missile that follows the pilot needs to arrive. INFINITY for NULL, or one that is
 * falling behind. */
float evasion_time_to_impact_s(const View *view, const MissileContact *missile);

/* A break across the missile's path, out of afterburner. It is worth it only in the last
 * EVASION_BREAK_S, and flares only where evasion_wants_flare says so. */
#define EVASION_BREAK_S 3.0F
Steering evasion_break(const View *view, const MissileContact *missile);
bool evasion_wants_flare(const View *view, const MissileContact *missile);

#endif
