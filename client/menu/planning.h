/* The rows that set up a match, alone or as a lobby's host. */
#ifndef CLIENT_MENU_PLANNING_H
#define CLIENT_MENU_PLANNING_H

#include "client/menu/kit.h"
#include "client/settings/preferences.h"
#include "common/world/catalog.h"

typedef struct ModeWords {
    const char *title;
    const char *goal;
} ModeWords;

extern const ModeWords MODE_WORDS[MODE_COUNT];
extern const char *const SKILL_WORDS[SKILL_ID_COUNT];

/* Returns whether the plan has changed. */
bool planning_rows(Kit *kit, MatchPlan *plan, const Catalog *catalog, int bots_min, int bots_max);

#endif
