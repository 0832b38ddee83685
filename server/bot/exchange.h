/* Keeps count of a head-on exchange of fire, which is worth finishing only from well ahead. */
#ifndef SERVER_BOT_EXCHANGE_H
#define SERVER_BOT_EXCHANGE_H

#include "common/world/view.h"
#include "server/bot/skill.h"

/* Starts zeroed. */
typedef struct Exchange {
    float own_rounds_s; /* of fire that is still on its way */
    float foe_rounds_s;
    float flinch_s; /* left of a decision to break off */
    float behind_s; /* how much later the foe would die than the bot, when it last decided so */
} Exchange;

/* Whether it is breaking off from a foe who is too far ahead to have any cause to yield. */
bool exchange_is_lost(const Exchange *exchange);

/* Call once a tick. */
void exchange_follow(Exchange *exchange, const View *view, const Contact *foe, GunSolution lead,
                     const Doctrine *doctrine);

#endif
