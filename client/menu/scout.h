/* The servers that a browser has found, in the menus' words and in the player's order. */
#ifndef CLIENT_MENU_SCOUT_H
#define CLIENT_MENU_SCOUT_H

#include "client/settings/preferences.h"
#include "common/world/catalog.h"
#include "proto/meeting/browser.h"

enum {
    SHORTLIST_MAX = 3,
    SOUGHT_BYTES_MAX = NAME_BYTES_MAX,
};

typedef struct Scout Scout;

/* All zero shows every server: those of the LAN, then the busiest. */
typedef struct Sifting {
    char words[SOUGHT_BYTES_MAX + 1];
    Sieve sieve; /* but for its words */
    bool is_sorted;
    Sorting sorting;
} Sifting;

typedef struct Findings {
    const Listing *const *rows; /* each stays the same server for the scout's life */
    int row_count;

    /* Whatever the sifting. */
    int servers;
    int neighbours;
    int people;

    Paging paging;
    const char *trouble; /* a sentence, or NULL */
    bool has_settled;
} Findings;

/* Quick Match's servers, best first. */
typedef struct Shortlist {
    int count;
    int tried;
    Bookmark servers[SHORTLIST_MAX];
} Shortlist;

/* Begins to look. NULL only when memory runs out. The catalog must outlive it. */
Scout *scout_open(const Preferences *preferences, const Catalog *catalog);
void scout_close(Scout *scout);

/* Call it every frame: only then does anything go out on the network. */
void scout_update(Scout *scout, const Sifting *sifting, double now_s);

const Findings *scout_findings(const Scout *scout);

/* Has a row that is in sight pinged. */
void scout_attend(Scout *scout, const Listing *row);

Bookmark scout_bookmark(const Scout *scout, const Listing *row);

/* False if there is no room for another. */
bool scout_toggle_favourite(Scout *scout, const Listing *row, Bookmarks *favourites);

/* Spoils the findings until the next update. */
Shortlist scout_shortlist(Scout *scout, float rating);

#endif
