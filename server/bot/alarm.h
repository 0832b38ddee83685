/* Decides when a foe is dangerous enough to drop everything for, and when it no longer is. */
#ifndef SERVER_BOT_ALARM_H
#define SERVER_BOT_ALARM_H

#include "server/bot/briefing.h"

typedef struct Alarm {
    SeatId foe;  /* that the bot is answering, or NO_SEAT */
    Tick feared; /* when that foe was last a danger */

    SeatId suspect; /* a danger that the pilot has not yet taken in, or NO_SEAT */
    Tick suspected;
} Alarm;

#define ALARM_QUIET ((Alarm){.foe = NO_SEAT, .suspect = NO_SEAT})

/* Call at every look round. */
void alarm_update(Alarm *alarm, const Briefing *briefing);

/* Whether the suspect has just sunk in, so that a look round is due at once. */
bool alarm_is_due(const Alarm *alarm, Tick now, const Skill *skill);

#endif
