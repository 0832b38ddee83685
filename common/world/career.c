#include "common/world/career.h"

#include "common/flight/maths.h"

/* Each level wins about seven duels in eight against the one below, which is 350 points. */
#define ROOKIE_RATING 1000.0F
#define RATING_PER_LEVEL 350.0F

Rating rating_of_level(Level level)
{
    return (Rating){.value = ROOKIE_RATING + RATING_PER_LEVEL * level};
}

Level rating_level(float value)
{
    return clamp((value - ROOKIE_RATING) / RATING_PER_LEVEL, LEVEL_LOWEST, LEVEL_HIGHEST);
}

float career_accuracy(const Career *career)
{
    return career->rounds == 0 ? 0 : lesser((float)career->hits / (float)career->rounds, 1);
}
