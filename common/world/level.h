/* How well a bot flies, on a scale with no gaps: a skill's level is its id, and a step is 1. */
#ifndef COMMON_WORLD_LEVEL_H
#define COMMON_WORLD_LEVEL_H

#include "common/world/skill_id.h"

typedef float Level;

/* Only adaptive bots go below a rookie. */
#define LEVEL_LOWEST (-1.0F)
#define LEVEL_HIGHEST ((Level)SKILL_ACE)
#define LEVEL_LOWEST_NAME "cadet"

/* Scoreboards and recordings hold a level in hundredths of a step. */
enum {
    HUNDREDTHS_PER_STEP = 100,
    HUNDREDTHS_LOWEST = -HUNDREDTHS_PER_STEP,
    HUNDREDTHS_HIGHEST = SKILL_ACE * HUNDREDTHS_PER_STEP,
};

typedef struct LevelText {
    char text[sizeof "regular+0.5"];
} LevelText;

int level_in_hundredths(Level level);
Level level_of_hundredths(int hundredths);

SkillId level_nearest_skill(Level level);

/* To a tenth of a step, such as "ace" or "rookie+0.4". */
LevelText level_text(Level level);

#endif
