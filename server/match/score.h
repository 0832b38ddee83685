/* What a death earns and costs, and who is ahead. */
#ifndef SERVER_MATCH_SCORE_H
#define SERVER_MATCH_SCORE_H

#include "server/match/match.h"

void score_kill(Match *match, const Kill *kill);

/* Whether `seat`, which may be NO_SEAT, is a foe of the victim's and so earns by its death. */
bool score_is_earned(const Match *match, SeatId seat, SeatId victim);

/* The one seat that ranks above all others, or NO_SEAT. */
SeatId score_leader(const Match *match);

/* Of `side_scores`: the side that is ahead or TEAM_NONE, and whether it has reached the limit. */
Team score_leading_side(const Match *match);
bool score_side_has_won(const Match *match);

#endif
