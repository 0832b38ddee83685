/* Where jets enter the fight. A new jet can fly straight for ten seconds and meet no land. */
#ifndef SERVER_MATCH_SPAWN_H
#define SERVER_MATCH_SPAWN_H

#include "server/match/match.h"

/* A band of the arena, in shares of the way from its middle to the wall of the pilot's side. */
typedef struct Zone {
    float nearest;
    float furthest;
} Zone;

/* Out of every foe's gun range, yet a few seconds from one, and facing it. */
void spawn_within(Match *match, SeatId seat, Zone zone, const Catalog *catalog);
void spawn_anywhere(Match *match, SeatId seat, const Catalog *catalog);

/* Evenly round the arena from a corner on, facing the middle. */
void spawn_round_the_edge(Match *match, const SeatId *seats, int count, const Catalog *catalog);

/* The whole side in line abreast in its own half, facing the other. */
void spawn_abreast(Match *match, Team team, const Catalog *catalog);

/* Exchanges a flying jet for the aircraft that its pilot has chosen. The stores stay as they are.
 */
void spawn_in_place(Match *match, SeatId seat, const Catalog *catalog);

#endif
