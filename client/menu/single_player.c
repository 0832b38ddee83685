#include "client/menu/planning.h"
#include "client/menu/screens.h"

void single_player_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    MatchPlan *plan = &around->preferences->plan;
    kit_page(kit, "SINGLE PLAYER", "You against bots, on this machine.");

    if (kit_lead_button(kit, "Take off", MODE_WORDS[plan->mode].goal)) {
        menu->order = ORDER_FLY_SOLO;
    }
    saved_match_link(menu, around);
    kit_heading(kit, "THE MATCH");
    planning_rows(kit, plan, around->catalog, 1, PLAN_BOTS_MAX);
    learning_link(menu, around);
    hangar_link(menu, around);
    kit_show_explanation(kit);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
