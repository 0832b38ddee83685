/* The strategies by which each plan is carried out. */
#ifndef SERVER_BOT_STRATEGIES_H
#define SERVER_BOT_STRATEGIES_H

#include "server/bot/briefing.h"

/* Replaces the agenda's errands by those of its first plan: always one at least. Each errand has a
 * place, unless its seat is a foe in mind. */
void strategies_draft(Agenda *agenda, const Briefing *briefing);

/* Whether the plan follows moving jets, so that its strategies are drafted at every look round. */
bool strategies_are_fluid(Plan plan);

bool strategy_is_done(const Errand *errand, const Briefing *briefing);

#endif
