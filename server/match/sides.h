/* Who flies for which side. People get the side that they ask for, and bots keep the two even. */
#ifndef SERVER_MATCH_SIDES_H
#define SERVER_MATCH_SIDES_H

#include "server/match/spawn.h"

Team sides_for_newcomer(const Match *match, Choice choice);
bool sides_carries_flag(const Match *match, SeatId seat);

/* Gives every pilot a side afresh, on the scoreboard alone. */
void sides_assign(Match *match);

/* What Mode asks for, for any mode with sides. New jets appear within `zone`. */
void sides_line_up(Match *match, const Catalog *catalog);
void sides_respawn(Match *match, SeatId seat, Zone zone, const Catalog *catalog);
void sides_reseat(Match *match, SeatId seat, Zone zone, const Catalog *catalog);
void sides_finish(Match *match);

#endif
