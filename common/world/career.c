#include "common/world/career.h"

#include "common/flight/maths.h"

/* Each level wins about seven duels in eight against the one below, which is 350 points. */
#define ROOKIE_RATING 1000.0F
#define RATING_PER_LEVEL 350.0F

Rating rating_of_skill(SkillId level)
{
    return (Rating){.value = ROOKIE_RATING + RATING_PER_LEVEL * (float)level};
}

float career_accuracy(const Career *career)
{
    return career->rounds == 0 ? 0 : lesser((float)career->hits / (float)career->rounds, 1);
}
