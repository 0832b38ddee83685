/* What a host chooses about the matches on a server. */
#ifndef COMMON_WORLD_MATCH_SETTINGS_H
#define COMMON_WORLD_MATCH_SETTINGS_H

#include "common/world/standing.h"

enum {
    SCORE_LIMIT_MAX = 999,
    TIME_LIMIT_MIN_S = 10,
    TIME_LIMIT_MAX_S = 4 * 3600,
    ROTATION_MAX = 16,
};

/* Each match takes the next entry of both rotations, and each starts again at its own end. */
typedef struct ModeRotation {
    int count; /* at least 1 */
    ModeId ids[ROTATION_MAX];
} ModeRotation;

typedef struct MapRotation {
    int count;              /* at least 1 */
    Name ids[ROTATION_MAX]; /* all in the catalog, by the time that a match starts */
} MapRotation;

typedef enum Weapons {
    WEAPONS_GUNS,
    WEAPONS_ALL,
    WEAPONS_COUNT,
} Weapons;

typedef enum FriendlyFire {
    FRIENDLY_FIRE_OFF,
    FRIENDLY_FIRE_ON,
    FRIENDLY_FIRE_COUNT,
} FriendlyFire;

typedef struct MatchSettings {
    ModeRotation modes;
    MapRotation maps;
    Weapons weapons;
    FriendlyFire friendly_fire;
    SkillId skill;
    bool has_lobby;   /* each match waits there for the server's owner to start it */
    int slots;        /* SEATS_MIN to SEATS_MAX */
    int fill;         /* bots fly until this many seats are taken; more than `slots` means all */
    int score_limit;  /* 0 for the mode's own */
    int time_limit_s; /* 0 for the mode's own */
    uint64_t seed;    /* every match draws a fresh seed from it */
} MatchSettings;

#define MATCH_SETTINGS_DEFAULT                                                                     \
    ((MatchSettings){.modes = {1, {MODE_FFA}},                                                     \
                     .maps = {1, {{"open"}}},                                                      \
                     .weapons = WEAPONS_ALL,                                                       \
                     .skill = SKILL_ADAPTIVE,                                                      \
                     .slots = 12,                                                                  \
                     .fill = SEATS_MAX})

#endif
