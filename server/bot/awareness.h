/* The foes that a bot has in mind: those that it sees, and those that it has lately seen. */
#ifndef SERVER_BOT_AWARENESS_H
#define SERVER_BOT_AWARENESS_H

#include "common/world/thought.h"
#include "common/world/view.h"

enum {
    FOES_IN_MIND = 12,
};

#define MEMORY_S 8.0F

typedef struct Foe {
    Contact contact; /* as it was last seen */
    Tick seen;
    bool is_in_sight;

    /* As of the last look. Out of sight, it is taken to have flown straight on. */
    vec3s position_m;
    float range_m;
    float ahead;  /* the cosine of its angle off the bot's path */
    float facing; /* the cosine of the bot's angle off its path */
    Sector sector;
} Foe;

/* Starts zeroed. */
typedef struct Awareness {
    int foe_count;
    Foe foes[FOES_IN_MIND]; /* the nearest, and nearest first; flag carriers before all */
} Awareness;

void awareness_gather(Awareness *awareness, const View *view);

/* NULL unless that seat's jet is in mind. */
const Foe *awareness_foe(const Awareness *awareness, SeatId seat);

/* Where a foe that is out of sight should be by now. */
Contact awareness_reckon(const Foe *foe, Tick now);

/* Of anything at that place. A velocity of zero counts as crossing. */
Sector awareness_sector(const View *view, vec3s position_m, vec3s velocity_mps);

bool awareness_is_carrier(const View *view, SeatId seat);

#endif
