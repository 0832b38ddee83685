#include "proto/meeting/pager.h"

#include <math.h>
#include <sodium.h>

#define ASK_INTERVAL_S 0.4

enum {
    ASKS_PER_PAGE_MAX = 7,
    PAGES_MAX = 4096, /* an honest directory has filled the browser long before */
};

static void turn_to(Pager *pager, ListMark bookmark)
{
    pager->bookmark = bookmark;
    pager->ask_count = 0;
    pager->asked_s = -HUGE_VAL;
    randombytes_buf(&pager->token, sizeof pager->token);
}

Pager pager_create(const Address *directory, Mailbox mailbox)
{
    if (directory == NULL || !address_is_set(directory)) {
        return (Pager){.state = PAGING_NONE};
    }
    Pager pager = {*directory, place_seek(directory), mailbox, PAGING_UNDER_WAY,
                   .ping_ms = UINT16_MAX};
    turn_to(&pager, (ListMark){0});
    return pager;
}

void pager_stop(Pager *pager)
{
    place_forget(&pager->place);
    if (pager->state == PAGING_UNDER_WAY) {
        pager->state = PAGING_DONE;
    }
}

void pager_update(Pager *pager, double now_s)
{
    if (pager->state != PAGING_UNDER_WAY || now_s - pager->asked_s < ASK_INTERVAL_S) {
        return;
    }

    if (place_poll(&pager->place) && pager->ask_count < ASKS_PER_PAGE_MAX) {
        Postcard card = {POSTCARD_PAGE_ASKED, pager->cookie, pager->token,
                         .after = pager->bookmark};
        postcard_send(pager->mailbox, pager->place.endpoint, &card, NULL);
        pager->ask_count++;
        pager->asked_s = now_s;
    } else if (pager->place.is_found) {
        error_set(&pager->trouble, "The directory at %s %s.", address_text(&pager->address).text,
                  pager->page_count == 0 ? "does not answer" : "has stopped answering");
        pager->state = PAGING_FAILED;
    } else if (pager->place.is_unknown) {
        error_set(&pager->trouble, "No host named %s was found: check the directory's name.",
                  pager->address.host);
        pager->state = PAGING_FAILED;
    }
}

bool pager_hear(Pager *pager, const Arrival *arrival, double arrived_s, ListPage *page)
{
    Postcard card;
    if (pager->state != PAGING_UNDER_WAY || !place_is(&pager->place, arrival->sender) ||
        !postcard_read(arrival_bytes(arrival), &card) || card.token != pager->token) {
        return false;
    }

    /* After a second ask, nobody knows which one was answered. */
    if (pager->ask_count == 1 && isfinite(pager->asked_s)) {
        pager->ping_ms = (int)fmin(fmax(arrived_s - pager->asked_s, 0) * 1000, pager->ping_ms);
    }
    if (card.kind == POSTCARD_COOKIE) {
        pager->cookie = card.cookie;
        pager->asked_s = -HUGE_VAL;
    }
    if (card.kind != POSTCARD_PAGE) {
        return false;
    }

    *page = card.page;
    turn_to(pager, page->next);
    if (++pager->page_count == PAGES_MAX || !page->next.is_set) {
        pager_stop(pager);
    }
    return true;
}
