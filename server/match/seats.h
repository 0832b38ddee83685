/* Who sits where. Bots keep the match filled, and give way to people. */
#ifndef SERVER_MATCH_SEATS_H
#define SERVER_MATCH_SEATS_H

#include "server/match/match.h"

/* Seats a bot and leaves the jet as it is. */
void seats_give_to_bot(Match *match, SeatId seat);

/* Between matches: replaces the bots with as many as the settings now ask for. */
void seats_refill(Match *match);

/* Gives a seat's bot one of the levels, whatever the settings say, and a fresh mind. */
void seats_train_bot(Match *match, SeatId seat, SkillId skill);

/* The same bot flies on at another level, and has that level's rating. */
void seats_set_level(Match *match, SeatId seat, Level level);

/* What a bot in this seat has under `mixed`. */
SkillId seats_mixed_skill(SeatId seat);

/* Holds at once, also for the bots in the air. */
void seats_set_skill(Match *match, SkillId skill);

/* NO_SEAT when people have every seat. */
SeatId seats_join(Match *match, const Name *name, Choice choice, const Catalog *catalog);

/* A person takes a bot's seat just as it is: jet, side and score, and its level for a form. */
void seats_take_over(Match *match, SeatId seat, const Name *name);

/* Any choice is safe: an unknown aircraft means the default one. */
void seats_choose(Match *match, SeatId seat, Choice choice, const Catalog *catalog);

void seats_leave(Match *match, SeatId seat, const Catalog *catalog);

/* A bot flies on for a person who has dropped, until seats_reclaim or seats_leave. */
void seats_hold(Match *match, SeatId seat);
void seats_reclaim(Match *match, SeatId seat);

#endif
