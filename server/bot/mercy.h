/* Bots go easy on a novice, so that a first kill comes soon. */
#ifndef SERVER_BOT_MERCY_H
#define SERVER_BOT_MERCY_H

#include "common/world/view.h"
#include "server/bot/skill.h"

/* The skill to fly with: a lesser one against a novice, or against a novice's missile. */
Skill mercy_temper(Skill skill, const View *view, SeatId opponent);

#endif
