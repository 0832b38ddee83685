/* What a pilot does with missiles and flares: locking, launching, dropping and refilling. */
#ifndef SERVER_SIM_SEEKER_H
#define SERVER_SIM_SEEKER_H

#include "server/sim/world.h"

/* Call once the jets have flown. */
void seekers_step(World *world, const Order *orders, const Catalog *catalog);

#endif
