/* Who sees what. Range and terrain decide, and teammates share what they see. */
#ifndef SERVER_SIM_SIGHT_H
#define SERVER_SIM_SIGHT_H

#include "server/sim/world.h"

enum {
    /* Each jet is looked for this often, so a sighting is at most this stale. */
    SIGHT_TICKS = 4,
};

void sight_step(World *world, const Catalog *catalog);

/* A jet that has been put somewhere else sees nothing, and is not seen, until the next look. */
void sight_forget(World *world, SeatId seat);

/* The shooter and the target see a missile at once, and others from their next look. */
void sight_notice_launch(World *world, SeatId shooter, int rail);

/* The foes that the viewer sees with no teammate's help. */
SeatSet sight_of_own_eyes(const World *world, SeatId viewer);

/* As of the last look, so it may hold bodies that have gone since. */
BodySet sight_of(const World *world, SeatId viewer);

#endif
