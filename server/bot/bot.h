/* A pilot that thinks. It gets a View and answers with Controls, like anybody else. */
#ifndef SERVER_BOT_BOT_H
#define SERVER_BOT_BOT_H

#include "server/bot/reflexes.h"
#include "server/bot/tactics.h"

/* Plain data. */
typedef struct Bot {
    Skill skill;
    Tactics tactics;
    Reflexes reflexes;
} Bot;

void bot_start(Bot *bot, const Skill *skill, uint64_t seed);

/* Call once a tick, whether or not the jet is flying. */
Controls bot_fly(Bot *bot, const View *view, const Doctrine *doctrine);

/* What it is doing, as of its last tick. It flies the last decision again, so call it sparingly. */
void bot_explain(const Bot *bot, const View *view, const Doctrine *doctrine, Thought *thought);

#endif
