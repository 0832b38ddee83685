/* When a bot launches a missile: later at low skill, and on worse shots. */
#ifndef SERVER_BOT_LAUNCHER_H
#define SERVER_BOT_LAUNCHER_H

#include "common/world/view.h"
#include "server/bot/character.h"
#include "server/bot/experience.h"

/* Starts zeroed. */
typedef struct Launcher {
    float shot_open_s;
    float rest_s; /* left before it thinks of another launch */

    /* Of the last launch, until it is known what the target did about it. */
    bool is_watching;
    bool saw_early_flare;
    SeatId target;
    uint8_t flares_dropped;
    float watched_s;
} Launcher;

/* Call once a tick. Returns whether to launch. */
bool launcher_decide(Launcher *launcher, const View *view, const Skill *skill,
                     Temperament temperament, Wisdom wisdom);

#endif
