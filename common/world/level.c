#include "common/world/level.h"

#include <stdio.h>

#include "common/flight/maths.h"

enum {
    TENTHS_PER_STEP = 10,
};

int level_in_hundredths(Level level)
{
    return (int)lroundf(clamp(level, LEVEL_LOWEST, LEVEL_HIGHEST) * HUNDREDTHS_PER_STEP);
}

Level level_of_hundredths(int hundredths)
{
    return (float)hundredths / HUNDREDTHS_PER_STEP;
}

SkillId level_nearest_skill(Level level)
{
    return (SkillId)lroundf(clamp(level, SKILL_ROOKIE, LEVEL_HIGHEST));
}

LevelText level_text(Level level)
{
    const float climbed = clamp(level, LEVEL_LOWEST, LEVEL_HIGHEST) - LEVEL_LOWEST;
    const unsigned tenths = (unsigned)lroundf(climbed * TENTHS_PER_STEP);
    const unsigned steps = tenths / TENTHS_PER_STEP;
    const unsigned rest = tenths % TENTHS_PER_STEP;
    const char *name = steps == 0 ? LEVEL_LOWEST_NAME : SKILL_NAMES[steps - 1];

    LevelText spelled;
    if (rest == 0) {
        snprintf(spelled.text, sizeof spelled.text, "%s", name);
    } else {
        snprintf(spelled.text, sizeof spelled.text, "%s+0.%u", name, rest);
    }
    return spelled;
}
