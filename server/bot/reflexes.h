/* What overrides every plan: the ground, a collision, a missile and the boundary, in that order. */
#ifndef SERVER_BOT_REFLEXES_H
#define SERVER_BOT_REFLEXES_H

#include "server/bot/tactics.h"

/* Starts zeroed. */
typedef struct Reflexes {
    Reflex active;
    float warned_s; /* how long a missile has followed the jet */
    bool overlooks; /* the missile that follows it */
} Reflexes;

/* Call once a tick. Turns the intent, or the reflex that overrides it, into controls. */
Controls reflexes_fly(Reflexes *reflexes, Intent intent, const View *view, const Skill *skill,
                      Rng *rng);

#endif
