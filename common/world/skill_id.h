/* The levels at which bots fly. */
#ifndef COMMON_WORLD_SKILL_ID_H
#define COMMON_WORLD_SKILL_ID_H

typedef enum SkillId {
    SKILL_ROOKIE,
    SKILL_REGULAR,
    SKILL_VETERAN,
    SKILL_ACE,
    SKILL_LEVELS,

    /* Settings only. */
    SKILL_MIXED = SKILL_LEVELS, /* each bot gets one of the levels */
    SKILL_ADAPTIVE,             /* each bot's level follows a person */
    SKILL_ID_COUNT,
} SkillId;

/* As flags and file names spell them. */
extern const char *const SKILL_NAMES[SKILL_ID_COUNT];

#endif
