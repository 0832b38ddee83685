/* A browser that finds what the test tells it to. The linker takes it in place of the real one, so
 * no test of the menus touches the network. */
#ifndef TESTS_CLIENT_STAND_IN_BROWSER_H
#define TESTS_CLIENT_STAND_IN_BROWSER_H

#include <SDL_stdinc.h>
#include <stdio.h>

#include "proto/meeting/browser.h"
#include "proto/wire/transport.h"

struct Browser {
    /* What the test sets. */
    int count;
    Listing listings[LISTINGS_MAX];
    uint64_t revision;
    Paging paging;
    bool is_unsettled;
    bool will_not_open;

    /* What the menus have done. */
    int openings;
    bool is_open;
    Address directory;
    int remembered;
    int attended; /* since the last update */
};

static inline Browser *stand_in(void)
{
    static Browser browser;
    return &browser;
}

static inline void stand_in_reset(void)
{
    memset(stand_in(), 0, sizeof(Browser));
}

/* It is reached at localhost, on the port that is its number from 1. */
static inline Listing *stand_in_find(const char *name, unsigned origins, int people, int ping_ms)
{
    Browser *browser = stand_in();
    Listing *listing = &browser->listings[browser->count++];
    *listing = (Listing){
        .origins = origins,
        .remembered = NOT_REMEMBERED,
        .has_status = true,
        .status = {.mode = {"ffa"},
                   .map = {"islands"},
                   .slots = 12,
                   .humans = people,
                   .bots = 12 - people,
                   .protocol = PROTOCOL_VERSION,
                   .rating = 1200},
        .ping_ms = ping_ms,
    };
    SDL_strlcpy(listing->status.name.text, name, sizeof(Name));
    browser->revision++;
    return listing;
}

Browser *browser_open(const Address *directory, Error *error)
{
    Browser *browser = stand_in();
    if (browser->will_not_open) {
        error_set(error, "there is no socket to be had");
        return NULL;
    }
    browser->openings++;
    browser->is_open = true;
    browser->remembered = 0;
    browser->directory = directory != NULL ? *directory : (Address){0};
    return browser;
}

void browser_close(Browser *browser)
{
    browser->is_open = false;
}

bool browser_remember(Browser *browser, const char *text, Origin origin)
{
    (void)text;
    (void)origin;
    return browser->remembered++ < REMEMBERED_MAX;
}

void browser_update(Browser *browser, double now_s)
{
    (void)now_s;
    browser->attended = 0;
}

const Listing *browser_listings(const Browser *browser, int *count)
{
    *count = browser->count;
    return browser->listings;
}

uint64_t browser_revision(const Browser *browser)
{
    return browser->revision;
}

void browser_attend(Browser *browser, const Listing *listing)
{
    browser->attended +=
        listing >= browser->listings && listing < browser->listings + browser->count;
}

InviteText browser_destination(const Browser *browser, const Listing *listing)
{
    InviteText destination;
    snprintf(destination.text, sizeof destination.text, "localhost:%d",
             (int)(listing - browser->listings) + 1);
    return destination;
}

Paging browser_paging(const Browser *browser)
{
    return browser->paging;
}

const char *browser_trouble(const Browser *browser)
{
    (void)browser;
    return "The directory does not answer.";
}

bool browser_has_settled(const Browser *browser)
{
    return !browser->is_unsettled;
}

#endif
