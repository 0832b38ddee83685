/* Rates what may kill a bot in the next few seconds. */
#ifndef SERVER_BOT_THREATS_H
#define SERVER_BOT_THREATS_H

#include "server/bot/awareness.h"

typedef struct Threats {
    int count;
    Threat worst[THREATS_MAX]; /* the worst first; none is harmless */
} Threats;

Threats threats_rate(const Awareness *awareness, const View *view);

/* From 0 to 1: how much a foe's cannon and seeker have to be feared. */
float threats_of_foe(const Foe *foe, const View *view);

/* From 0 to 1: how near one jet is to having its guns on another, and the more so from behind. */
float threats_of_guns(Motion shooter, Motion target, const Cannon *cannon);

#endif
