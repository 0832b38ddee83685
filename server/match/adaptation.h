/* Adaptive bots. The people share them out, and each flies at the level of its person's form. */
#ifndef SERVER_MATCH_ADAPTATION_H
#define SERVER_MATCH_ADAPTATION_H

#include "server/match/match.h"

/* Call before the bots fly. Levels change only here, so they hold for all that a tick brings. */
void adaptation_tick(Match *match);

/* Moves the form of a person who has killed a bot, or been killed by one. */
void adaptation_note_kill(Match *match, const Kill *kill);

/* A person's career sets the rating, and the form too until the first fight here. */
void adaptation_note_career(Match *match, SeatId seat, const Career *career);

/* The level at which the bot fights this person: its own, or theirs if the two are a mismatch. */
Level adaptation_level_against(const Match *match, SeatId bot, SeatId person);

/* Whether an adaptive bot had better leave this person to the bots of another level. */
bool adaptation_is_mismatch(const Match *match, SeatId bot, SeatId person);

#endif
