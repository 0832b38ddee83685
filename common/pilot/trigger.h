/* When a shot is worth taking. */
#ifndef COMMON_PILOT_TRIGGER_H
#define COMMON_PILOT_TRIGGER_H

#include "common/world/view.h"

/* Whether a round would pass close to `aim` at the lead's range. */
bool trigger_has_gun_shot(const View *view, vec3s aim, GunSolution lead);

/* With a lock, and a target that is neither too near for the missile nor running out of its reach.
 */
bool trigger_has_missile_shot(const View *view);

/* Whether a friend is in the line of fire, nearer than this. */
bool trigger_endangers_a_friend(const View *view, float range_m);

#endif
