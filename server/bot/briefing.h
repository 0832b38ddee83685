/* All that a bot plans from, at one look round. */
#ifndef SERVER_BOT_BRIEFING_H
#define SERVER_BOT_BRIEFING_H

#include "common/world/rng.h"
#include "server/bot/awareness.h"
#include "server/bot/character.h"
#include "server/bot/skill.h"

typedef struct Briefing {
    const View *view;
    const Awareness *awareness;
    const Skill *skill;
    Temperament temperament;
    SeatId opponent;  /* whom it is fighting, or NO_SEAT */
    SeatId stale_foe; /* whom it has fought too long in vain, or NO_SEAT */
    Rng *rng;
} Briefing;

/* These two only where the view has flags. */
static inline const FlagSighting *our_flag(const View *view)
{
    return &view->flags[team_side(view->self.team)];
}

static inline const FlagSighting *their_flag(const View *view)
{
    return &view->flags[team_side(team_opposite(view->self.team))];
}

static inline float range_to_m(const View *view, vec3s place_m)
{
    return glms_vec3_distance(view->self.flight.position_m, place_m);
}

#endif
