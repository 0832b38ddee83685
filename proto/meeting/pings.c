/* Asks a browser's servers how they are, and times their answers. */
#include <math.h>

#include "common/sys/clock.h"
#include "proto/meeting/browser_parts.h"

#define REFRESH_INTERVAL_S 2.0
#define RETRY_INTERVAL_S 1.0
#define FIRST_ANSWER_S 0.3 /* a server that takes longer is of no use to Quick Match */

enum {
    /* On a directory's word alone, a place gets no more than this. */
    UNANSWERED_MAX = 2,

    SERIAL_SHIFT = 16,
};

static const Rate PINGS = {.burst = 100, .per_s = 200};
static const Rate PINGS_OF_ONE_ADDRESS = {.burst = 32, .per_s = 16};

static uint64_t token_of(const Browser *browser, int index)
{
    const uint64_t serial = browser->acquaintances[index].ping_serial;
    return browser->ping_token ^ (serial << SERIAL_SHIFT | (uint64_t)index);
}

static bool is_due(const Browser *browser, int index, double now_s)
{
    const Acquaintance *known = &browser->acquaintances[index];
    if (!known->may_be_pinged || now_s > known->wanted_until_s) {
        return false;
    }

    const unsigned origins = browser->listings[index].origins;
    const double interval_s = known->unanswered > 0 ? RETRY_INTERVAL_S : REFRESH_INTERVAL_S;
    return origins != 0 && (origins != ORIGIN_DIRECTORY || known->unanswered < UNANSWERED_MAX) &&
           (known->ping_serial == 0 || now_s - known->pinged_s >= interval_s);
}

static void ping(Browser *browser, int index)
{
    Acquaintance *known = &browser->acquaintances[index];
    if (known->ping_serial == 0) {
        browser_unsettle(browser, FIRST_ANSWER_S);
    }
    known->ping_serial++;
    known->unanswered++;
    known->pinged_s = clock_now_s();

    const StatusDatagram request = status_request(token_of(browser, index));
    udp_send(browser->socket, browser->listings[index].endpoint,
             (Bytes){request.bytes, request.size});
}

/* What a remembered server last said is not shown for ever. */
static void doubt_if_silent(Browser *browser, int index)
{
    Listing *listing = &browser->listings[index];
    if (browser->acquaintances[index].unanswered > UNANSWERED_MAX && listing->has_status &&
        (listing->origins & (ORIGIN_LAN | ORIGIN_DIRECTORY)) == 0) {
        listing->has_status = false;
        listing->ping_ms = NO_PING;
        browser->revision++;
    }
}

void pings_send(Browser *browser)
{
    const double now_s = clock_now_s();
    for (int i = 0; i < browser->count && meter_has_room(&browser->pings, PINGS, now_s); i++) {
        if (is_due(browser, i, now_s) &&
            meter_spend(meters_find(&browser->pings_by_address, browser->listings[i].endpoint.ip),
                        PINGS_OF_ONE_ADDRESS, now_s)) {
            meter_spend(&browser->pings, PINGS, now_s);
            doubt_if_silent(browser, i);
            ping(browser, i);
        }
    }
}

void pings_hear(Browser *browser, const Arrival *arrival, double arrived_s)
{
    uint64_t token = 0;
    if (!status_read_token(arrival_bytes(arrival), &token)) {
        return;
    }
    const int index = (int)((token ^ browser->ping_token) % (1 << SERIAL_SHIFT));
    ServerStatus status;
    if (index >= browser->count ||
        !endpoints_match(arrival->sender, browser->listings[index].endpoint) ||
        !status_read_answer(arrival_bytes(arrival), token_of(browser, index), &status)) {
        return;
    }

    /* Whoever is at a bare address is the one meant. Otherwise it must be the one expected. */
    Acquaintance *known = &browser->acquaintances[index];
    if (known->unanswered == 0 ||
        (known->has_fingerprint &&
         !fingerprints_match(&status.fingerprint, &browser->fingerprints[index]))) {
        return;
    }

    Listing *listing = &browser->listings[index];
    listing->ping_ms = (int)lround(fmax(arrived_s - known->pinged_s, 0) * 1000);
    listing->ping_is_estimate = false;
    known->unanswered = 0;
    browser_note_status(browser, index, &status);
}
