/* The server browser. */
#include "client/menu/grid.h"
#include "client/menu/screens.h"
#include "client/menu/server_row.h"
#include "client/ui/phrase.h"
#include "common/sys/clock.h"

#define BROWSER_WIDTH 1080.0F
#define SEARCH_WIDTH 440.0F
#define SLIM_ROW 30.0F
#define NEWS_HEIGHT 24.0F
#define EMPTY_TEXT_WIDTH 620.0F

#define DESK_HINT                                                                                  \
    "Click or Enter joins  ·  Type to search  ·  Left and Right leave the list  ·  Esc goes back"
#define GAMEPAD_HINT                                                                               \
    "A joins  ·  LB and RB turn pages  ·  Left and right leave the list  ·  B goes back"

enum {
    TAB_COUNT = 5,
    EMPTY_LINES_MAX = 4,
};

typedef struct Tab {
    const char *title;
    unsigned origins;
    const char *if_empty;
} Tab;

static const Tab TABS[TAB_COUNT] = {
    {"All", 0,
     "No servers were found. A match on your own network appears here by itself. For a friend "
     "elsewhere, go back and paste their invite."},
    {"LAN", ORIGIN_LAN,
     "Nobody is hosting on your network. A match appears here as soon as it opens, unless it is "
     "unlisted."},
    {"Favourites", ORIGIN_FAVOURITE,
     "You have no favourites yet. The star by a server makes it one."},
    {"Recent", ORIGIN_RECENT, "The servers that you join will be kept here."},
    {"Directory", ORIGIN_DIRECTORY, "No servers have come from a directory."},
};

typedef struct Layout {
    Area search;
    Area tabs;
    Area switches;
    Area titles;
    Area table;
    Area news;
    Area buttons;
} Layout;

static Area right_of_search(Area row)
{
    const float taken = SEARCH_WIDTH + KIT_GAP;
    return (Area){vec2_moved(row.corner, taken, 0), vec2_of(row.size.x - taken, row.size.y)};
}

static Layout lay_out(Kit *kit)
{
    Layout layout;
    const Area first = kit_row(kit);
    layout.search = (Area){first.corner, vec2_of(SEARCH_WIDTH, KIT_ROW)};
    layout.tabs = right_of_search(first);
    layout.switches = right_of_search(kit_row_of_height(kit, SLIM_ROW));
    layout.titles = kit_row_of_height(kit, SLIM_ROW);
    layout.table = kit->next;

    kit_skip_to_foot(kit, 1);
    layout.buttons = kit_row(kit);
    layout.news = (Area){vec2_moved(layout.buttons.corner, 0, -NEWS_HEIGHT - KIT_GAP),
                         vec2_of(layout.buttons.size.x, NEWS_HEIGHT)};
    layout.table.size.y = layout.news.corner.y - layout.table.corner.y;
    return layout;
}

static Phrase census_of(const Findings *findings)
{
    if (findings->servers == 0) {
        return phrase_of("Pick a match to join.");
    }
    return phrase_of("%d %s, %d on your network  ·  %d %s flying", findings->servers,
                     findings->servers == 1 ? "server" : "servers", findings->neighbours,
                     findings->people, findings->people == 1 ? "person" : "people");
}

static const char *why_empty(const Browsing *browsing, const Findings *findings)
{
    const Sifting *sifting = &browsing->sifting;
    const Sieve *sieve = &sifting->sieve;
    const bool is_sifted =
        sifting->words[0] != '\0' || sieve->hides_full || sieve->hides_empty || sieve->hides_locked;
    if (!findings->has_settled) {
        return "Looking for servers…";
    }
    return is_sifted && findings->servers > 0 ? "No server fits your search and filters."
                                              : TABS[browsing->tab].if_empty;
}

static void draw_emptiness(Kit *kit, Area table, const char *why)
{
    const Colour ink = kit->focus == 0 ? COLOUR_INK : COLOUR_MUTED;
    kit->next = (Area){vec2_moved(table.corner, SERVER_STAR_LANE, KIT_PADDING),
                       vec2_of(EMPTY_TEXT_WIDTH, KIT_ROW)};
    kit_paragraph(kit, ink, EMPTY_LINES_MAX, why);
}

static void draw_news(const Menu *menu, Area area, const Findings *findings)
{
    static const char *const PAGING_NEWS[] = {
        [PAGING_NONE] = "To see servers on the internet too, name a community's directory.",
        [PAGING_UNDER_WAY] = "The directory's list is on its way…",
        [PAGING_DONE] = "",
        [PAGING_FAILED] = "",
    };
    const Phrase no_room =
        phrase_of("You have %d favourites, and there is no room for more.", FAVOURITES_MAX);
    const char *trouble = menu->is_refused ? no_room.text : findings->trouble;
    const Colour ink = trouble != NULL ? COLOUR_CAUTION : COLOUR_MUTED;
    canvas_text(menu->kit.canvas, area_left(area, 0),
                style_name(TYPE_SMALL, ink, ALIGN_LEFT, area.size.x),
                trouble != NULL ? trouble : PAGING_NEWS[findings->paging]);
}

static void grant(Menu *menu, const Surroundings *around, TableWish wish)
{
    Scout *scout = menu->browsing.scout;
    const Listing *chosen = server_table_chosen(&menu->browsing.table, scout_findings(scout));
    if (chosen != NULL && wish == TABLE_JOIN) {
        menu->server = scout_bookmark(scout, chosen);
        menu->order = ORDER_JOIN_LISTED;
    } else if (chosen != NULL && wish == TABLE_FAVOUR) {
        menu->is_refused = !scout_toggle_favourite(scout, chosen, &around->preferences->favourites);
    }
}

static bool show_search(Kit *kit, Area area, Sifting *sifting)
{
    const Sifting before = *sifting;
    kit->next = area;
    if (field_edit(kit, sifting->words, sizeof sifting->words, "Search by name, mode or map",
                   NULL)) {
        kit->focus = 0;
        kit->gesture.kind = GESTURE_NONE;
    }
    return strcmp(before.words, sifting->words) != 0;
}

static bool show_tabs(Kit *kit, Area area, Browsing *browsing)
{
    const char *titles[TAB_COUNT];
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        titles[tab] = TABS[tab].title;
    }
    kit->next = area;
    const bool is_changed = kit_tabs(kit, titles, &browsing->tab, TAB_COUNT);
    browsing->sifting.sieve.origins = TABS[browsing->tab].origins;
    return is_changed;
}

static void show_sifting(Kit *kit, Grid *grid, const Layout *layout, Browsing *browsing)
{
    Sieve *sieve = &browsing->sifting.sieve;
    grid_row(grid);
    bool is_changed = show_search(kit, layout->search, &browsing->sifting);
    grid_row(grid);
    is_changed |= show_tabs(kit, layout->tabs, browsing);

    grid_row(grid);
    const Area row = layout->switches;
    is_changed |= kit_tick_at(kit, area_part(row, 0, 3), "Has room", &sieve->hides_full);
    is_changed |= kit_tick_at(kit, area_part(row, 1, 3), "Has people", &sieve->hides_empty);
    is_changed |= kit_tick_at(kit, area_part(row, 2, 3), "No password", &sieve->hides_locked);

    grid_row(grid);
    is_changed |= server_row_titles(kit, layout->titles, &browsing->sifting);
    if (is_changed) {
        browsing->table = (ServerTable){0};
    }
}

void servers_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Browsing *browsing = &menu->browsing;
    Scout *scout = menu_scout(menu, around);
    if (scout == NULL) {
        return;
    }
    const Findings *findings = scout_findings(scout);
    if (kit->focus == 0) {
        kit->hint = kit->uses_gamepad ? GAMEPAD_HINT : DESK_HINT;
    }
    kit_page_of_width(kit, BROWSER_WIDTH, "FIND A MATCH", census_of(findings).text);
    const Layout layout = lay_out(kit);

    grant(menu, around, server_table_work(&browsing->table, kit, layout.table, findings));
    scout_update(scout, &browsing->sifting, clock_now_s());
    Grid grid = grid_begin(kit);
    grid_row(&grid);
    server_table_show(&browsing->table, kit, layout.table, scout);
    if (findings->row_count == 0) {
        draw_emptiness(kit, layout.table, why_empty(browsing, findings));
    }
    draw_news(menu, layout.news, findings);

    const Listing *chosen = server_table_chosen(&browsing->table, findings);
    const bool is_favourite = chosen != NULL && (chosen->origins & ORIGIN_FAVOURITE) != 0;
    grid_row(&grid);
    if (kit_button_at(kit, area_part(layout.buttons, 0, 4),
                      is_favourite ? "Drop the favourite" : "Make it a favourite")) {
        grant(menu, around, TABLE_FAVOUR);
    }
    const bool refreshes = kit_button_at(kit, area_part(layout.buttons, 1, 4), "Refresh");
    const bool names = kit_button_at(kit, area_part(layout.buttons, 2, 4), "Set the directory");
    const bool leaves = kit_button_at(kit, area_part(layout.buttons, 3, 4), "Back");
    show_sifting(kit, &grid, &layout, browsing);
    grid_end(&grid);

    if (refreshes) {
        menu_recall_scout(menu);
    } else if (names) {
        directory_open(menu, around->preferences);
    } else if (leaves) {
        menu_back(menu);
    }
}
