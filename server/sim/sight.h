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

/* The shooter sees its missile at once, and others from their next look. */
void sight_notice_launch(World *world, SeatId shooter, int rail);

/* With the viewer's own eyes. */
bool sight_is_direct(const World *world, SeatId viewer, SeatId seat);

bool sight_has_jet(const World *world, SeatId viewer, SeatId seat);
bool sight_has_missile(const World *world, SeatId viewer, SeatId shooter, int rail);

#endif
