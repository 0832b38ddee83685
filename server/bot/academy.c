#include "server/bot/academy.h"

Skill academy_skill_at(const Academy *academy, Level level)
{
    if (level >= LEVEL_HIGHEST) {
        return academy->skills[SKILL_ACE];
    }

    level = greater(level, LEVEL_LOWEST);
    const int step = (int)floorf(level);
    const Skill *below = step < 0 ? &academy->lowest_skill : &academy->skills[step];
    return skill_between(below, &academy->skills[step + 1], level - (float)step);
}
