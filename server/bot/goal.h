/* What the mode asks of a bot. In capture the flag, a side splits its work by the order of seats.
 */
#ifndef SERVER_BOT_GOAL_H
#define SERVER_BOT_GOAL_H

#include "common/world/thought.h"
#include "common/world/view.h"

Goal goal_of(const View *view);

#endif
