/* Quick Match: the search for the best server, and the match of one's own where there is none. */
#include "client/menu/screens.h"
#include "common/sys/clock.h"

enum {
    LINES_MAX = 4,
};

void quick_match_go_on(Menu *menu, const Preferences *preferences)
{
    Shortlist *shortlist = &menu->shortlist;
    if (shortlist->tried < shortlist->count) {
        menu->server = shortlist->servers[shortlist->tried++];
        menu->order = ORDER_JOIN_BEST;
    } else if (preferences->opens_quick_match == CONSENT_UNASKED) {
        menu_open(menu, SCREEN_NOBODY_TO_JOIN);
        menu->keeps_answer = false;
    } else {
        menu->order =
            preferences->opens_quick_match == CONSENT_GIVEN ? ORDER_FLY_ON_LAN : ORDER_FLY_SOLO;
    }
}

void quick_match_show(Menu *menu, const Surroundings *around)
{
    Scout *scout = menu_scout(menu, around);
    if (scout == NULL) {
        return;
    }
    scout_update(scout, &(Sifting){0}, clock_now_s());

    if (joining_wait(&menu->kit, "QUICK MATCH", "Looking for the best match")) {
        menu_back(menu);
    } else if (scout_findings(scout)->has_settled) {
        const char *trouble = scout_findings(scout)->trouble;
        error_set(&menu->search_trouble, "%s", trouble != NULL ? trouble : "");
        menu->shortlist = scout_shortlist(scout, (float)around->preferences->rating);
        menu_back(menu);
        quick_match_go_on(menu, around->preferences);
    }
}

static void answer(Menu *menu, Preferences *preferences, Consent consent)
{
    menu->order = consent == CONSENT_GIVEN ? ORDER_FLY_ON_LAN : ORDER_FLY_SOLO;
    if (menu->keeps_answer) {
        preferences->opens_quick_match = consent;
    }
}

void nobody_to_join_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "QUICK MATCH",
             menu->shortlist.tried > 0 ? "The servers that were found did not let you in."
                                       : "There is no match to join just now.");
    kit_paragraph(kit, COLOUR_INK, LINES_MAX,
                  "You can fly against bots at once. May people on your own network see your "
                  "match and join it?");

    kit_space(kit);
    if (kit_lead_button(kit, "Fly alone", "Nobody else can see the match")) {
        answer(menu, around->preferences, CONSENT_REFUSED);
    }
    if (kit_lead_button(kit, "Fly, and let them join", "Each takes the seat of a bot")) {
        answer(menu, around->preferences, CONSENT_GIVEN);
    }
    kit_toggle(kit, "Do not ask again", &menu->keeps_answer);
    kit_explain(kit, "You can change your answer in the settings.");
    kit_show_explanation(kit);

    kit_space(kit);
    kit_paragraph(kit, COLOUR_CAUTION, LINES_MAX, menu->search_trouble.text);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
