#include "proto/meeting/pathfinder.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>

#include "proto/meeting/place.h"
#include "proto/meeting/postcard.h"

#define PROBE_INTERVAL_S 0.2
#define CALL_INTERVAL_S 0.4
#define PUNCHING_S 2.0 /* before the relay is asked */
#define PATIENCE_S 4.0
#define RELAY_PATIENCE_S 9.0

/* Each exchange takes a frame, so a slow frame costs no more of the patience than this. */
#define FRAME_COST_MAX_S 0.5

enum {
    HASTY_CALLS_MAX = 8, /* that answer a cookie at once */
};

typedef enum Lead {
    LEAD_SERVER,
    LEAD_LAN,
    LEAD_INTRODUCED, /* where the directory sees the server */
    LEAD_PUNCHED,    /* where its punch came from, which a router may have made another port */
    LEAD_COUNT,
} Lead;

struct Pathfinder {
    Invite invite;
    Mailbox mailbox;
    Ticket ticket;
    uint64_t token; /* of probes, which strangers may see */
    double updated_s;
    double waited_s;
    Way way;
    Endpoint endpoint;

    Place leads[LEAD_COUNT];
    double probed_s;
    bool has_met_stranger; /* at the invite's own address */

    Place directory;
    uint32_t cookie;
    int cookie_count;
    double called_s;
    bool has_directions;
    CallOutcome outcome;
    double introduced_s;
};

Pathfinder *pathfinder_create(const Invite *invite, Mailbox mailbox, double now_s)
{
    Pathfinder *pathfinder = malloc(sizeof *pathfinder);
    if (pathfinder == NULL) {
        return NULL;
    }

    *pathfinder = (Pathfinder){
        .invite = *invite,
        .mailbox = mailbox,
        .updated_s = now_s,
        .leads = {place_seek(&invite->server), place_seek(&invite->lan)},
        .probed_s = -HUGE_VAL,
        .directory = place_seek(&invite->directory),
        .called_s = -HUGE_VAL,
        .introduced_s = HUGE_VAL,
    };
    randombytes_buf(&pathfinder->ticket, sizeof pathfinder->ticket);
    randombytes_buf(&pathfinder->token, sizeof pathfinder->token);
    return pathfinder;
}

void pathfinder_destroy(Pathfinder *pathfinder)
{
    if (pathfinder != NULL) {
        place_forget(&pathfinder->leads[LEAD_SERVER]);
        place_forget(&pathfinder->leads[LEAD_LAN]);
        place_forget(&pathfinder->directory);
        free(pathfinder);
    }
}

static void probe(Pathfinder *pathfinder)
{
    const StatusDatagram request = status_request(pathfinder->token);
    const Bytes bytes = {request.bytes, request.size};
    for (Lead lead = 0; lead < LEAD_COUNT; lead++) {
        Place *place = &pathfinder->leads[lead];
        if (place_poll(place) && endpoint_is_unicast(place->endpoint)) {
            mailbox_send(pathfinder->mailbox, place->endpoint, bytes);
        }
    }
    if (pathfinder->outcome == CALL_RELAYED) {
        mailbox_send(pathfinder->mailbox, pathfinder->directory.endpoint, bytes);
    }
}

static void call(Pathfinder *pathfinder, double now_s)
{
    Postcard card = {POSTCARD_CALL, pathfinder->cookie, pathfinder->ticket,
                     .call = {pathfinder->invite.fingerprint,
                              .wants_relay = now_s - pathfinder->introduced_s > PUNCHING_S}};
    postcard_send(pathfinder->mailbox, pathfinder->directory.endpoint, &card, NULL);
    pathfinder->called_s = now_s;
}

static bool may_yet_be_relayed(CallOutcome outcome)
{
    return outcome == CALL_INTRODUCED || outcome == CALL_RELAY_ASKED || outcome == CALL_RELAYED;
}

Way pathfinder_update(Pathfinder *pathfinder, double now_s)
{
    if (pathfinder->way == WAY_NONE || pathfinder->way == WAY_DIRECT) {
        return pathfinder->way;
    }

    if (pathfinder->outcome != CALL_UNKNOWN) {
        pathfinder->introduced_s = fmin(pathfinder->introduced_s, now_s);
    }
    if (place_poll(&pathfinder->directory) && now_s - pathfinder->called_s >= CALL_INTERVAL_S) {
        call(pathfinder, now_s);
    }
    if (pathfinder->way == WAY_RELAYED) {
        return WAY_RELAYED;
    }

    const double patience_s =
        may_yet_be_relayed(pathfinder->outcome) ? RELAY_PATIENCE_S : PATIENCE_S;
    pathfinder->waited_s += fmin(now_s - pathfinder->updated_s, FRAME_COST_MAX_S);
    pathfinder->updated_s = now_s;
    if (pathfinder->waited_s > patience_s) {
        pathfinder->way = WAY_NONE;
    } else if (now_s - pathfinder->probed_s >= PROBE_INTERVAL_S) {
        pathfinder->probed_s = now_s;
        probe(pathfinder);
    }
    return pathfinder->way;
}

/* A lead is taken once, so that a hostile party cannot have us probe one place after another. */
static void follow(Pathfinder *pathfinder, Lead lead, Endpoint endpoint)
{
    for (Lead known = 0; known < LEAD_COUNT; known++) {
        if (place_is(&pathfinder->leads[known], endpoint)) {
            return;
        }
    }
    if (!pathfinder->leads[lead].is_found &&
        directory_may_name(pathfinder->directory.endpoint, endpoint)) {
        pathfinder->leads[lead] = (Place){.endpoint = endpoint, .is_found = true};
        pathfinder->probed_s = -HUGE_VAL;
    }
}

static void hear_directory(Pathfinder *pathfinder, const Postcard *card)
{
    pathfinder->cookie = card->cookie;
    if (card->kind == POSTCARD_COOKIE && pathfinder->cookie_count < HASTY_CALLS_MAX) {
        pathfinder->cookie_count++;
        pathfinder->called_s = -HUGE_VAL;
    } else if (card->kind == POSTCARD_DIRECTIONS) {
        pathfinder->has_directions = true;
        pathfinder->outcome = card->directions.outcome;
        follow(pathfinder, LEAD_INTRODUCED, card->directions.endpoint);
    }
}

static void hear_server(Pathfinder *pathfinder, Endpoint sender, const ServerStatus *status)
{
    if (fingerprints_match(&status->fingerprint, &pathfinder->invite.fingerprint)) {
        pathfinder->way = place_is(&pathfinder->directory, sender) ? WAY_RELAYED : WAY_DIRECT;
        pathfinder->endpoint = sender;
    } else if (place_is(&pathfinder->leads[LEAD_SERVER], sender)) {
        pathfinder->has_met_stranger = true;
    }
}

void pathfinder_hear(Pathfinder *pathfinder, Endpoint sender, Bytes datagram)
{
    ServerStatus status;
    if (pathfinder->way == WAY_SOUGHT && status_read_answer(datagram, pathfinder->token, &status)) {
        hear_server(pathfinder, sender, &status);
        return;
    }

    Postcard card;
    if (!postcard_read(datagram, &card) || card.token != pathfinder->ticket) {
        return;
    }
    if (card.kind == POSTCARD_PUNCH) {
        follow(pathfinder, LEAD_PUNCHED, sender);
    } else if (place_is(&pathfinder->directory, sender)) {
        hear_directory(pathfinder, &card);
    }
}

Endpoint pathfinder_endpoint(const Pathfinder *pathfinder)
{
    return pathfinder->endpoint;
}

Error pathfinder_trouble(const Pathfinder *pathfinder)
{
    const Invite *invite = &pathfinder->invite;
    const AddressText directory = address_text(&invite->directory);
    Error why;
    if (may_yet_be_relayed(pathfinder->outcome)) {
        error_set(&why, "the server answers neither directly nor through the directory's relay; "
                        "it may just have stopped, or lost its network");
    } else if (pathfinder->outcome != CALL_UNKNOWN) {
        error_set(&why,
                  "your router and the host's allow no direct connection, and the directory's "
                  "relay is %s. The host can open the port on their router, or somebody else can "
                  "host",
                  pathfinder->outcome == CALL_RELAY_OFF ? "switched off" : "full");
    } else if (pathfinder->has_met_stranger) {
        error_set(&why, "the server there does not have the invite's fingerprint; ask the host "
                        "for a new invite");
    } else if (pathfinder->has_directions) {
        error_set(&why,
                  "the directory at %s knows no match with the invite's fingerprint; it may have "
                  "ended, so ask the host for a new invite",
                  directory.text);
    } else if (pathfinder->directory.is_found) {
        error_set(&why, "neither the server nor the directory at %s answers", directory.text);
    } else if (address_is_set(&invite->directory)) {
        error_set(&why,
                  "the server does not answer, and no host named %s, its directory, was found",
                  invite->directory.host);
    } else if (!pathfinder->leads[LEAD_SERVER].is_found) {
        error_set(&why, "no host named %s was found", invite->server.host);
    } else if (ip_is_private(pathfinder->leads[LEAD_SERVER].endpoint.ip)) {
        error_set(&why, "no answer; the match has ended, or you are not on the host's own "
                        "network, which is as far as this invite reaches");
    } else {
        error_set(&why, "no answer; the match has ended, or the host's UDP port is not open");
    }
    return why;
}
