#include "client/menu/planning.h"
#include "client/menu/screens.h"

void single_player_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    MatchPlan *plan = &around->preferences->plan;
    kit_page(kit, "SINGLE PLAYER", MODE_WORDS[plan->mode].goal);

    if (kit_button(kit, "Take off")) {
        menu->order = ORDER_FLY_SOLO;
    }
    kit_space(kit);
    planning_rows(kit, plan, around->catalog, 1, PLAN_BOTS_MAX);
    hangar_link(menu, around);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
