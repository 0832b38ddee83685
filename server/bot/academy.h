/* All that bots are taught: their skills, and the doctrine and experience that they share. */
#ifndef SERVER_BOT_ACADEMY_H
#define SERVER_BOT_ACADEMY_H

#include "common/world/level.h"
#include "server/bot/experience.h"

typedef struct Academy {
    Skill skills[SKILL_LEVELS];
    Skill lowest_skill; /* at LEVEL_LOWEST */
    Doctrine doctrine;
    Experience experience;
} Academy;

static inline Wisdom academy_wisdom(const Academy *academy)
{
    return (Wisdom){&academy->doctrine, .experience = &academy->experience};
}

/* Between the two skills on either side of the level. */
Skill academy_skill_at(const Academy *academy, Level level);

#endif
