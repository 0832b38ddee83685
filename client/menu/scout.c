#include "client/menu/scout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "client/menu/planning.h"

/* A few servers are taken in at once, and 10,000 twice a second, so sorting costs the same small
 * share of the time however many there are. */
#define INTAKE_PAUSE_S_EACH 50e-6

static_assert(FAVOURITES_MAX + RECENT_SERVERS_MAX <= REMEMBERED_MAX, "a browser takes them all");

struct Scout {
    Browser *browser; /* NULL if it would not open */
    Error trouble;
    const Catalog *catalog;
    Bookmarks favourites; /* as the browser was told them */
    Bookmarks recent;

    uint64_t revision;
    double taken_in_s;
    bool is_stale;
    int count;
    Listing seen[LISTINGS_MAX]; /* as the browser had them */
    Listing listings[LISTINGS_MAX];
    bool is_flipped[LISTINGS_MAX]; /* a favourite now and not at the start, or the reverse */

    Sifting sifting;
    const Listing *sorted[LISTINGS_MAX];
    const Listing *rows[LISTINGS_MAX];
    Findings findings;
};

static void remember(Scout *scout, const Bookmarks *bookmarks, Origin origin)
{
    for (int i = 0; i < bookmarks->count; i++) {
        browser_remember(scout->browser, bookmarks->servers[i].destination.text, origin);
    }
}

Scout *scout_open(const Preferences *preferences, const Catalog *catalog)
{
    Scout *scout = calloc(1, sizeof *scout);
    if (scout == NULL) {
        return NULL;
    }
    scout->catalog = catalog;
    scout->favourites = preferences->favourites;
    scout->recent = preferences->recent;
    scout->is_stale = true;
    scout->findings.rows = scout->rows;

    const Address *directory = &preferences->directory;
    Error fault;
    scout->browser = browser_open(address_is_set(directory) ? directory : NULL, &fault);
    if (scout->browser == NULL) {
        error_set(&scout->trouble, "Cannot look for servers: %s.", fault.text);
        scout->findings.trouble = scout->trouble.text;
        scout->findings.has_settled = true;
        return scout;
    }
    remember(scout, &scout->favourites, ORIGIN_FAVOURITE);
    remember(scout, &scout->recent, ORIGIN_RECENT);
    return scout;
}

void scout_close(Scout *scout)
{
    if (scout != NULL && scout->browser != NULL) {
        browser_close(scout->browser);
    }
    free(scout);
}

static const Listing *original_of(const Scout *scout, const Listing *row)
{
    int count = 0;
    return browser_listings(scout->browser, &count) + (row - scout->listings);
}

static void recall_name(const Bookmarks *bookmarks, Bookmark *server)
{
    for (int i = 0; i < bookmarks->count && server->name.text[0] == '\0'; i++) {
        if (strcmp(bookmarks->servers[i].destination.text, server->destination.text) == 0) {
            server->name = bookmarks->servers[i].name;
        }
    }
}

Bookmark scout_bookmark(const Scout *scout, const Listing *row)
{
    const Listing *original = original_of(scout, row);
    Bookmark server = {.destination = browser_destination(scout->browser, original)};
    if (original->has_status) {
        server.name = original->status.name;
    } else {
        recall_name(&scout->recent, &server);
        recall_name(&scout->favourites, &server);
    }
    return server;
}

/* So that the player sorts and searches by what the screen shows. */
static void reword(const Scout *scout, Listing *listing)
{
    ServerStatus *status = &listing->status;
    if (!listing->has_status) {
        const Bookmark server = scout_bookmark(scout, listing);
        SDL_utf8strlcpy(status->name.text, bookmark_title(&server), sizeof status->name.text);
        return;
    }

    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (strcmp(status->mode.text, MODE_NAMES[mode]) == 0) {
            name_set(&status->mode, MODE_WORDS[mode].title);
            break;
        }
    }
    const int map = catalog_find_map(scout->catalog, status->map.text);
    if (map >= 0) {
        status->map = scout->catalog->maps[map].name;
    }
}

/* One that was only a favourite stays in sight, so that a slip can be undone. */
static unsigned flipped(unsigned origins)
{
    return origins == ORIGIN_FAVOURITE ? ORIGIN_RECENT : origins ^ ORIGIN_FAVOURITE;
}

static bool shows_alike(const Listing *a, const Listing *b)
{
    const ServerStatus *one = &a->status;
    const ServerStatus *other = &b->status;
    return a->origins == b->origins && a->has_status == b->has_status &&
           one->humans == other->humans && one->bots == other->bots && one->slots == other->slots &&
           one->has_password == other->has_password && one->protocol == other->protocol &&
           strcmp(one->name.text, other->name.text) == 0 &&
           strcmp(one->mode.text, other->mode.text) == 0 &&
           strcmp(one->map.text, other->map.text) == 0;
}

/* Returns whether its place among the rows may have changed. Scrolling brings pings all the time,
 * and they must not cost a sort. */
static bool take_in_one(Scout *scout, int index, const Listing *found)
{
    Listing *listing = &scout->listings[index];
    if (!scout->is_stale && shows_alike(found, &scout->seen[index])) {
        const bool moves =
            scout->sifting.sorting.key == SORT_PING && listing->ping_ms != found->ping_ms;
        listing->ping_ms = found->ping_ms;
        listing->ping_is_estimate = found->ping_is_estimate;
        listing->status.rating = found->status.rating;
        return moves;
    }

    scout->seen[index] = *found;
    *listing = *found;
    listing->origins = scout->is_flipped[index] ? flipped(found->origins) : found->origins;
    reword(scout, listing);
    return true;
}

/* Returns whether the rows need arranging. */
static bool take_in(Scout *scout, double now_s)
{
    const Listing *found = browser_listings(scout->browser, &scout->count);
    Findings *findings = &scout->findings;
    findings->servers = 0;
    findings->neighbours = 0;
    findings->people = 0;

    bool is_disordered = false;
    for (int i = 0; i < scout->count; i++) {
        is_disordered |= take_in_one(scout, i, &found[i]);
        const Listing *listing = &scout->listings[i];
        if (listing->origins != 0 && listing->has_status) {
            findings->servers++;
            findings->neighbours += (listing->origins & ORIGIN_LAN) != 0;
            findings->people += listing->status.humans;
        }
    }

    scout->revision = browser_revision(scout->browser);
    scout->taken_in_s = now_s;
    scout->is_stale = false;
    return is_disordered;
}

/* A friend in the next room must not be lost among a directory's thousands. */
static bool comes_first(const Listing *listing, const Sifting *sifting)
{
    return !sifting->is_sorted && (listing->origins & ORIGIN_LAN) != 0;
}

static void arrange(Scout *scout, const Sifting *sifting)
{
    Sieve sieve = sifting->sieve;
    sieve.words = sifting->words;
    const int count =
        listings_arrange(scout->listings, scout->count, sieve, sifting->sorting, scout->sorted);

    int placed = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < count; i++) {
            if (comes_first(scout->sorted[i], sifting) == (pass == 0)) {
                scout->rows[placed++] = scout->sorted[i];
            }
        }
    }
    scout->findings.row_count = count;
    scout->sifting = *sifting;
}

static bool siftings_match(const Sifting *a, const Sifting *b)
{
    return strcmp(a->words, b->words) == 0 && a->sieve.origins == b->sieve.origins &&
           a->sieve.hides_full == b->sieve.hides_full &&
           a->sieve.hides_empty == b->sieve.hides_empty &&
           a->sieve.hides_locked == b->sieve.hides_locked && a->is_sorted == b->is_sorted &&
           a->sorting.key == b->sorting.key && a->sorting.is_reversed == b->sorting.is_reversed;
}

void scout_update(Scout *scout, const Sifting *sifting, double now_s)
{
    Browser *browser = scout->browser;
    Findings *findings = &scout->findings;
    if (browser == NULL) {
        return;
    }
    browser_update(browser, now_s);

    const bool settles = !findings->has_settled && browser_has_settled(browser);
    findings->has_settled |= settles;
    findings->paging = browser_paging(browser);
    findings->trouble = findings->paging == PAGING_FAILED ? browser_trouble(browser) : NULL;

    const bool is_due = settles || now_s - scout->taken_in_s >= scout->count * INTAKE_PAUSE_S_EACH;
    const bool takes_in =
        scout->is_stale || (is_due && browser_revision(browser) != scout->revision);
    const bool is_disordered = takes_in && take_in(scout, now_s);
    if (is_disordered || !siftings_match(sifting, &scout->sifting)) {
        arrange(scout, sifting);
    }
}

const Findings *scout_findings(const Scout *scout)
{
    return &scout->findings;
}

void scout_attend(Scout *scout, const Listing *row)
{
    browser_attend(scout->browser, original_of(scout, row));
}

bool scout_toggle_favourite(Scout *scout, const Listing *row, Bookmarks *favourites)
{
    const Bookmark server = scout_bookmark(scout, row);
    if ((row->origins & ORIGIN_FAVOURITE) != 0) {
        bookmarks_remove(favourites, &server);
    } else if (favourites->count < FAVOURITES_MAX) {
        bookmarks_put(favourites, &server, FAVOURITES_MAX);
    } else {
        return false;
    }

    bool *is_flipped = &scout->is_flipped[row - scout->listings];
    *is_flipped = !*is_flipped;
    scout->is_stale = true;
    return true;
}

Shortlist scout_shortlist(Scout *scout, float rating)
{
    Shortlist shortlist = {0};
    while (shortlist.count < SHORTLIST_MAX) {
        const int best = listings_pick(scout->listings, scout->count, rating);
        if (best == NO_LISTING) {
            break;
        }
        shortlist.servers[shortlist.count++] = scout_bookmark(scout, &scout->listings[best]);
        scout->listings[best].origins = 0;
        scout->is_stale = true;
    }
    return shortlist;
}
