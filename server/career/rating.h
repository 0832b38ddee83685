/* Glickman's Glicko system, in which each kill is a game that the killer has won. */
#ifndef SERVER_CAREER_RATING_H
#define SERVER_CAREER_RATING_H

#include "common/world/career.h"

/* Beating a bot that is this far below earns nothing. */
#define RATING_FARMING_GAP 400.0F

Rating rating_after_bout(Rating own, Rating foe, bool has_won);
Rating rating_after_bout_with_bot(Rating own, Level level, bool has_won);

/* It grows less certain while its pilot stays away. */
Rating rating_after_absence(Rating rating, float days);

#endif
