/* What each pilot may know of the world. Nothing reaches a bot or a client but through here. */
#ifndef SERVER_SIM_VIEWPOINT_H
#define SERVER_SIM_VIEWPOINT_H

#include "common/world/moment.h"
#include "server/sim/world.h"

/* The jet as anybody who sees it does, `foe` aside. */
Contact world_contact(const World *world, SeatId seat);

/* A pilot who is `out_of_play` can use nothing that it learns, and sees everything. Only then
 * may `seat` be NO_SEAT. A world alone is a free-for-all with no people: a match says otherwise in
 * match_view. */
void world_view(const World *world, SeatId seat, bool out_of_play, const Catalog *catalog,
                View *view);

/* The same view with no contacts or missiles. Returns the places at which the pilot may see one, of
 * which some may be empty. */
BodySet world_outlook(const World *world, SeatId seat, bool out_of_play, const Catalog *catalog,
                      View *view);

/* Fills in the sky, and leaves all that only a match knows as it was. */
void world_moment(const World *world, Moment *moment);

#endif
