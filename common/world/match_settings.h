/* What a host chooses about the matches on a server. */
#ifndef COMMON_WORLD_MATCH_SETTINGS_H
#define COMMON_WORLD_MATCH_SETTINGS_H

#include "common/world/standing.h"

enum {
    SCORE_LIMIT_MAX = 999,
    TIME_LIMIT_MIN_S = 10,
    TIME_LIMIT_MAX_S = 4 * 3600,
};

typedef struct MatchSettings {
    ModeId mode;
    int slots;        /* SEATS_MIN to SEATS_MAX */
    int fill;         /* bots fly until this many seats are taken; more than `slots` means all */
    int score_limit;  /* 0 for the mode's own */
    int time_limit_s; /* 0 for the mode's own */
    uint64_t seed;    /* every match draws a fresh seed from it */
} MatchSettings;

#define MATCH_SETTINGS_DEFAULT ((MatchSettings){.mode = MODE_FFA, .slots = 12, .fill = SEATS_MAX})

#endif
