/* Takes in servers from each origin, and keeps one listing for each. */
#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"
#include "common/sys/subnets.h"
#include "common/sys/watch.h"
#include "proto/meeting/beacon.h"
#include "proto/meeting/browser_parts.h"

#define BROADCAST_INTERVAL_S 0.4
#define LAN_ANSWER_S 0.6 /* time for a sleeping server, and for one lost broadcast */
#define SETTLING_MAX_S 3.0
#define ATTENTION_S 3.0

enum {
    BROADCASTS_MISSED_MAX = 8,
    PINGED_UNASKED = 200, /* the first of a directory, which have the most people */
    ARRIVALS_PER_UPDATE_MAX = 256,
};

Browser *browser_open(const Address *directory, Error *error)
{
    Browser *browser = calloc(1, sizeof *browser);
    if (browser == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    browser->socket = udp_open((Endpoint){0}, error);
    if (browser->socket == NO_SOCKET) {
        free(browser);
        return NULL;
    }

    udp_enlarge(browser->socket);
    watch_datagram_age_s(browser->socket);
    browser->pager = pager_create(directory, udp_mailbox(&browser->socket));
    browser->unsettled_until_s = HUGE_VAL;
    randombytes_buf(&browser->broadcast_token, sizeof browser->broadcast_token);
    randombytes_buf(&browser->ping_token, sizeof browser->ping_token);
    return browser;
}

void browser_close(Browser *browser)
{
    if (browser == NULL) {
        return;
    }
    for (int i = 0; i < browser->remembered_count; i++) {
        place_forget(&browser->remembered[i].place);
    }
    pager_stop(&browser->pager);
    udp_close(browser->socket);
    free(browser);
}

/* `fingerprint` may be NULL. */
static int add(Browser *browser, const Fingerprint *fingerprint)
{
    if (browser->count == LISTINGS_MAX) {
        return NO_LISTING;
    }
    const int index = browser->count++;
    browser->listings[index] = (Listing){.remembered = NOT_REMEMBERED, .ping_ms = NO_PING};
    if (fingerprint != NULL) {
        browser->fingerprints[index] = *fingerprint;
        browser->acquaintances[index].has_fingerprint = true;
    }
    browser->revision++;
    return index;
}

static int find(const Browser *browser, const Fingerprint *fingerprint, int from)
{
    for (int i = from; i < browser->count; i++) {
        if (fingerprints_match(&browser->fingerprints[i], fingerprint)) {
            return i;
        }
    }
    return NO_LISTING;
}

static int find_or_add(Browser *browser, const Fingerprint *fingerprint)
{
    const int index = find(browser, fingerprint, 0);
    return index == NO_LISTING ? add(browser, fingerprint) : index;
}

bool browser_remember(Browser *browser, const char *text, Origin origin)
{
    Invite invite;
    if (!invite_parse(text, &invite, &(Error){0})) {
        return false;
    }
    for (int i = 0; i < browser->remembered_count; i++) {
        if (strcmp(browser->remembered[i].text.text, text) == 0) {
            browser->listings[i].origins |= origin;
            return true;
        }
    }
    if (browser->remembered_count == REMEMBERED_MAX || strlen(text) > INVITE_BYTES_MAX) {
        return false;
    }

    const int index = add(browser, invite.has_fingerprint ? &invite.fingerprint : NULL);
    Remembered *remembered = &browser->remembered[browser->remembered_count++];
    memcpy(remembered->text.text, text, strlen(text));
    remembered->place = place_seek(&invite.server);
    browser->listings[index].origins = origin;
    browser->listings[index].remembered = index;
    browser->acquaintances[index].wanted_until_s = HUGE_VAL;
    return true;
}

/* A remembered address shows whose it is only by answering, perhaps after that one was listed. */
static void absorb_twin(Browser *browser, int index)
{
    const int twin = find(browser, &browser->fingerprints[index], browser->remembered_count);
    if (twin != NO_LISTING) {
        browser->listings[index].origins |= browser->listings[twin].origins;
        browser->acquaintances[index].heard_in_broadcast = browser->broadcast_count;
        browser->listings[twin].origins = 0;
    }
}

void browser_note_status(Browser *browser, int index, const ServerStatus *status)
{
    browser->listings[index].has_status = true;
    browser->listings[index].status = *status;
    browser->fingerprints[index] = status->fingerprint;
    browser->revision++;
    if (index < browser->remembered_count) {
        absorb_twin(browser, index);
    }
}

void browser_unsettle(Browser *browser, double for_s)
{
    browser->unsettled_until_s = fmax(browser->unsettled_until_s, browser->now_s + for_s);
}

static void meet_neighbour(Browser *browser, Endpoint sender, const ServerStatus *status)
{
    int index = find(browser, &status->fingerprint, 0);
    if (index == NO_LISTING && browser->neighbour_count < NEIGHBOURS_MAX) {
        browser->neighbour_count++;
        index = add(browser, &status->fingerprint);
    }
    if (index == NO_LISTING) {
        return;
    }

    /* A server on this machine answers on each of its networks, and the first stays. */
    Listing *listing = &browser->listings[index];
    Acquaintance *known = &browser->acquaintances[index];
    if ((listing->origins & ORIGIN_LAN) == 0 || known->unanswered > 1) {
        listing->endpoint = sender;
        known->may_be_pinged = true;
        known->wanted_until_s = HUGE_VAL;
    }
    listing->origins |= ORIGIN_LAN;
    known->heard_in_broadcast = browser->broadcast_count;
    browser_note_status(browser, index, status);
}

static void take_entry(Browser *browser, const PageEntry *entry)
{
    const int index = find_or_add(browser, &entry->status.fingerprint);
    if (index == NO_LISTING) {
        pager_stop(&browser->pager);
        return;
    }

    /* What a server has told us itself counts for more. */
    Listing *listing = &browser->listings[index];
    Acquaintance *known = &browser->acquaintances[index];
    listing->origins |= ORIGIN_DIRECTORY;
    browser->revision++;
    if (listing->has_status) {
        return;
    }

    listing->endpoint = entry->endpoint;
    known->may_be_pinged =
        entry->is_open && directory_may_name(browser->pager.place.endpoint, entry->endpoint);
    if (!known->may_be_pinged) {
        listing->ping_ms = browser->pager.ping_ms + entry->ping_ms;
        listing->ping_is_estimate = true;
    }
    if (index < PINGED_UNASKED) {
        browser_attend(browser, listing);
    }
    browser_note_status(browser, index, &entry->status);
}

static void hear(Browser *browser, const Arrival *arrival)
{
    const double arrived_s = clock_now_s() - watch_datagram_age_s(browser->socket);
    ServerStatus status;
    ListPage page;
    if (status_read_answer(arrival_bytes(arrival), browser->broadcast_token, &status)) {
        meet_neighbour(browser, arrival->sender, &status);
    } else if (pager_hear(&browser->pager, arrival, arrived_s, &page)) {
        for (int i = 0; i < page.count; i++) {
            take_entry(browser, &page.entries[i]);
        }
    } else {
        pings_hear(browser, arrival, arrived_s);
    }
}

static void broadcast(Browser *browser)
{
    const StatusDatagram request = status_request(browser->broadcast_token);
    const Subnets subnets = subnets_find();
    for (int i = 0; i < subnets.count; i++) {
        const Endpoint everybody = {subnet_broadcast_ip(subnets.items[i]), DISCOVERY_PORT};
        udp_broadcast(browser->socket, everybody, (Bytes){request.bytes, request.size});
    }
    browser->broadcast_count++;
    browser->broadcast_s = browser->now_s;

    for (int i = 0; i < browser->count; i++) {
        const uint32_t missed =
            browser->broadcast_count - browser->acquaintances[i].heard_in_broadcast;
        if ((browser->listings[i].origins & ORIGIN_LAN) != 0 && missed > BROADCASTS_MISSED_MAX) {
            browser->listings[i].origins &= ~(unsigned)ORIGIN_LAN;
            browser->revision++;
        }
    }
}

static void locate_remembered(Browser *browser)
{
    for (int i = 0; i < browser->remembered_count; i++) {
        Place *place = &browser->remembered[i].place;
        if (!browser->acquaintances[i].may_be_pinged && place_poll(place)) {
            browser->listings[i].endpoint = place->endpoint;
            browser->acquaintances[i].may_be_pinged = true;
        }
    }
}

void browser_update(Browser *browser, double now_s)
{
    browser->now_s = now_s;
    if (browser->broadcast_count == 0) {
        browser->began_s = now_s;
        browser->unsettled_until_s = now_s + LAN_ANSWER_S;
    }

    Arrival arrival;
    for (int i = 0; i < ARRIVALS_PER_UPDATE_MAX && udp_receive(browser->socket, &arrival); i++) {
        hear(browser, &arrival);
    }

    if (browser->broadcast_count == 0 || now_s - browser->broadcast_s >= BROADCAST_INTERVAL_S) {
        broadcast(browser);
    }
    pager_update(&browser->pager, clock_now_s());
    locate_remembered(browser);
    pings_send(browser);
}

void browser_wait(Browser *browser, double timeout_s)
{
    watch_for_input(&browser->socket, &(bool){false}, 1, timeout_s);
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
    Acquaintance *known = &browser->acquaintances[listing - browser->listings];
    known->wanted_until_s = fmax(known->wanted_until_s, clock_now_s() + ATTENTION_S);
}

InviteText browser_destination(const Browser *browser, const Listing *listing)
{
    if (listing->remembered != NOT_REMEMBERED) {
        return browser->remembered[listing->remembered].text;
    }

    /* A neighbour goes by its bare address, for which the game pins its key. */
    Invite invite = {.server = address_of(listing->endpoint)};
    if ((listing->origins & ORIGIN_LAN) == 0) {
        invite.directory = browser->pager.address;
        invite.has_fingerprint = true;
        invite.fingerprint = listing->status.fingerprint;
        if (!directory_may_name(browser->pager.place.endpoint, listing->endpoint)) {
            invite.server = browser->pager.address;
        }
    }
    return invite_text(&invite);
}

Paging browser_paging(const Browser *browser)
{
    return browser->pager.state;
}

const char *browser_trouble(const Browser *browser)
{
    return browser->pager.trouble.text;
}

bool browser_has_settled(const Browser *browser)
{
    const Pager *pager = &browser->pager;
    const bool awaits_page = pager->state == PAGING_UNDER_WAY && pager->page_count == 0;
    return browser->now_s - browser->began_s >= SETTLING_MAX_S ||
           (browser->now_s >= browser->unsettled_until_s && !awaits_page);
}
