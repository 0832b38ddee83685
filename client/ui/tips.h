/* Tells a newcomer the one thing to do next, on the way to a first kill. Draws nothing. */
#ifndef CLIENT_UI_TIPS_H
#define CLIENT_UI_TIPS_H

#include "client/scene/scene.h"
#include "client/ui/phrase.h"
#include "client/ui/prompts.h"

typedef enum Tip {
    TIP_NONE,
    TIP_GOAL,
    TIP_TURN,
    TIP_CLOSE_IN,
    TIP_LOCK,
    TIP_LAUNCH,
    TIP_FIRE,
    TIP_COOL,
    TIP_BREAK,
    TIP_COCKPIT,
    TIP_COUNT,
} Tip;

/* All zero for a newcomer. */
typedef struct Tips {
    Tip shown;
    float held_s; /* for which it stays, so that it can be read */
    float told_s[TIP_COUNT];
    float flown_s;
    bool has_killed;
} Tips;

/* Tips stop once the pilot has a kill and a minute of flight, and each stops once it has had its
 * time. They keep quiet while a crash threatens. */
void tips_update(Tips *tips, const Scene *scene, SeatId target, float elapsed_s);

/* Shows this one now, unless it has been shown before. */
void tips_offer(Tips *tips, Tip tip);

/* Empty for TIP_NONE. */
Phrase tips_words(Tip tip, ModeId mode, Prompts prompts);

#endif
