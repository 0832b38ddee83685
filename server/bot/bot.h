/* A pilot that thinks. It gets a View and answers with Controls, like anybody else.
 *
 * A few times a second it looks round: it gathers its foes, rates its threats, keeps its agenda and
 * settles on an action. Every tick it flies that action, unless a reflex overrides it. */
#ifndef SERVER_BOT_BOT_H
#define SERVER_BOT_BOT_H

#include "server/bot/alarm.h"
#include "server/bot/launcher.h"
#include "server/bot/reflexes.h"
#include "server/bot/stalemate.h"
#include "server/bot/threats.h"

/* What a bot forgets when it gets a new jet. */
typedef struct Sortie {
    uint8_t life;
    Temperament temperament;

    Awareness awareness;
    Threats threats;
    Alarm alarm;
    Agenda agenda;
    BotAction action;
    Subject subject;

    /* As of the last look round. A change in either calls for another at once. */
    uint8_t hits_taken;
    bool saw_no_foe;

    Stalemate stalemate;
    Launcher launcher;
    Reflexes reflexes;
} Sortie;

/* Plain data. */
typedef struct Bot {
    Skill skill;
    bool only_fights; /* its goal is to kill, whatever the mode; for experiments */
    Rng rng;
    Tactics tactics;
    bool has_sortie;
    Sortie sortie;
} Bot;

void bot_start(Bot *bot, const Skill *skill, uint64_t seed);

/* Call once a tick while the jet is flying. At other times it does no harm. */
Controls bot_fly(Bot *bot, const View *view, Wisdom wisdom);

/* Whom it is fighting, or NO_SEAT. */
SeatId bot_opponent(const Bot *bot);

/* What it is doing, as of its last tick. It flies the last decision again, so call it sparingly. */
void bot_explain(const Bot *bot, const View *view, Wisdom wisdom, Thought *thought);

#endif
