/* All that bots are taught: their skills, and the doctrine that they share. */
#ifndef SERVER_BOT_ACADEMY_H
#define SERVER_BOT_ACADEMY_H

#include "common/world/skill_id.h"
#include "server/bot/skill.h"

typedef struct Academy {
    Skill skills[SKILL_LEVELS];
    Doctrine doctrine;
} Academy;

#endif
