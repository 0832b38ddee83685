/* What the coach judges by. All of it outlives the coach. */
#ifndef SERVER_COACH_KIT_H
#define SERVER_COACH_KIT_H

#include "common/world/catalog.h"
#include "common/world/terrain.h"
#include "server/bot/academy.h"

typedef struct CoachKit {
    const Catalog *catalog;
    const Terrain *terrain;
    const Academy *academy;
} CoachKit;

/* Advice must work for somebody who pulls no harder than a rookie. */
static inline float kit_pupils_pull(const CoachKit *kit)
{
    return kit->academy->skills[SKILL_ROOKIE].pull;
}

static inline const Airframe *kit_airframe(const CoachKit *kit, uint8_t aircraft)
{
    return &kit->catalog->aircraft[aircraft].airframe;
}

#endif
