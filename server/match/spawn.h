/* Where jets enter the fight. */
#ifndef SERVER_MATCH_SPAWN_H
#define SERVER_MATCH_SPAWN_H

#include "server/match/match.h"

/* Out of everybody's gun range, yet a few seconds from a foe, and facing it. */
void spawn_near_the_fight(Match *match, SeatId seat, const Catalog *catalog);

/* Every taken seat, evenly round the arena from a corner on, facing the middle. */
void spawn_round_the_edge(Match *match, const Catalog *catalog);

#endif
