#include "common/world/skill_id.h"

const char *const SKILL_NAMES[SKILL_ID_COUNT] = {
    [SKILL_ROOKIE] = "rookie", [SKILL_REGULAR] = "regular", [SKILL_VETERAN] = "veteran",
    [SKILL_ACE] = "ace",       [SKILL_MIXED] = "mixed",     [SKILL_ADAPTIVE] = "adaptive",
};
