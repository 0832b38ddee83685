/* Keeps a bot's queues: its goal gives plans, and the first plan gives strategies. */
#ifndef SERVER_BOT_AGENDA_H
#define SERVER_BOT_AGENDA_H

#include "server/bot/briefing.h"

/* Strikes off what is done and fills what is empty, so that both queues then have a first. Another
 * goal than before starts them afresh. An agenda starts zeroed. */
void agenda_update(Agenda *agenda, Goal goal, const Briefing *briefing);

#endif
