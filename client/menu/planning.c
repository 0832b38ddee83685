#include "client/menu/planning.h"

const ModeWords MODE_WORDS[MODE_COUNT] = {
    [MODE_FFA] = {"Free for all", "Everybody is a foe. The most kills win."},
    [MODE_ELIMINATION] = {"Elimination", "One life each. The last jet flying wins."},
    [MODE_DUEL] = {"Duel", "One against one, round by round."},
    [MODE_TEAMS] = {"Teams", "Blue against red. The most kills win."},
    [MODE_CTF] = {"Capture the flag", "Fly through their flag, and bring it home."},
};

const char *const SKILL_WORDS[SKILL_ID_COUNT] = {
    [SKILL_ROOKIE] = "Rookie", [SKILL_REGULAR] = "Regular", [SKILL_VETERAN] = "Veteran",
    [SKILL_ACE] = "Ace",       [SKILL_MIXED] = "Mixed",     [SKILL_ADAPTIVE] = "Adaptive",
};

static const char *const SKILL_NOTES[SKILL_ID_COUNT] = {
    [SKILL_ROOKIE] = "Slow to react, and poor shots.",
    [SKILL_REGULAR] = "They fly soundly, and punish big mistakes.",
    [SKILL_VETERAN] = "They plan ahead, and seldom miss.",
    [SKILL_ACE] = "The best that a bot can do.",
    [SKILL_MIXED] = "Some weak pilots, and some strong ones.",
    [SKILL_ADAPTIVE] = "They start easy, and keep pace with you.",
};

static bool choose_map(Kit *kit, MatchPlan *plan, const Catalog *catalog)
{
    int map = SDL_max(catalog_find_map(catalog, plan->map.text), 0);
    const bool changed =
        kit_choice(kit, "Map", catalog->maps[map].name.text, &map, catalog->map_count);
    plan->map = catalog->maps[map].id;
    return changed;
}

static bool choose_bots(Kit *kit, MatchPlan *plan, int min, int max)
{
    const int before = SDL_clamp(plan->bots, min, max);
    float bots = (float)before;
    kit_slider(kit, "Bots", &bots, (Scale){(float)min, (float)max, 1, 1, ""});
    plan->bots = (int)lroundf(bots);
    return plan->bots != before;
}

bool planning_rows(Kit *kit, MatchPlan *plan, const Catalog *catalog, int bots_min, int bots_max)
{
    int mode = (int)plan->mode;
    int skill = (int)plan->skill;
    bool changed = kit_choice(kit, "Mode", MODE_WORDS[mode].title, &mode, MODE_COUNT);
    changed |= choose_map(kit, plan, catalog);
    changed |= choose_bots(kit, plan, bots_min, bots_max);
    changed |= kit_choice(kit, "Their skill", SKILL_WORDS[skill], &skill, SKILL_ID_COUNT);
    kit_explain(kit, SKILL_NOTES[skill]);
    plan->mode = (ModeId)mode;
    plan->skill = (SkillId)skill;
    return changed;
}
