/* The wait before a match, with an empty sky, and the changes that may be made between matches. */
#ifndef SERVER_MATCH_LOBBY_H
#define SERVER_MATCH_LOBBY_H

#include "server/match/match.h"

/* Shows on the scoreboard the sides and aircraft that the match would begin with. */
void lobby_arrange(Match *match);

/* Does nothing outside the lobby. */
void lobby_set_ready(Match *match, SeatId seat, bool is_ready);

/* Opens the next match under these rules, which replace the rotations. Does nothing while a match
 * is under way, or if the catalog lacks the map. */
void lobby_set_rules(Match *match, Rules rules, const Catalog *catalog);

#endif
