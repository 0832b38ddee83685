#include "server/directory/directory.h"

#include <sodium.h>
#include <stdlib.h>

#include "proto/link/cookie.h"

/* A cookie here must outlast a few heartbeats, so its clock runs slow. */
#define COOKIE_SLOWNESS 6.0

static const Rate PAGES = {.burst = 2000, .per_s = 200};
static const Rate CALLS = {.burst = 200, .per_s = 100};

struct Directory {
    DirectorySettings settings;
    Mailbox front;
    Mailbox side;
    KeyPair keys;
    CookieSecret cookies;
    CookieSecret proofs;
    DirectoryFigures figures;

    /* By address, and spent only once that is proven. */
    Meters pages;
    Meters calls;
    Meters signatures;
    Meters newcomers;

    Relay relay;
    Roll roll;
};

/* A postcard whose sender has shown that it hears at its address. */
typedef struct Petition {
    Endpoint sender;
    Bytes datagram;
    const Postcard *card;
    double now_s;
} Petition;

Directory *directory_create(DirectorySettings settings, Mailbox front, Mailbox side)
{
    Directory *directory = calloc(1, sizeof *directory);
    if (directory == NULL) {
        return NULL;
    }

    directory->settings = settings;
    directory->front = front;
    directory->side = side;
    directory->keys = key_pair_create();
    randombytes_buf(&directory->cookies, sizeof directory->cookies);
    randombytes_buf(&directory->proofs, sizeof directory->proofs);
    Meters *const meters[] = {&directory->pages, &directory->calls, &directory->signatures,
                              &directory->newcomers};
    for (size_t i = 0; i < sizeof meters / sizeof meters[0]; i++) {
        randombytes_buf(&meters[i]->salt, sizeof meters[i]->salt);
    }
    relay_open(&directory->relay, settings.relay_kb_per_s);
    roll_open(&directory->roll, settings.per_address);
    return directory;
}

void directory_destroy(Directory *directory)
{
    if (directory != NULL) {
        relay_close(&directory->relay);
        roll_close(&directory->roll);
        free(directory);
    }
}

static void reply(const Directory *directory, const Petition *petition, Postcard *card)
{
    card->token = petition->card->token;
    card->cookie =
        cookie_for(&directory->cookies, petition->sender, petition->now_s / COOKIE_SLOWNESS);
    postcard_send(directory->front, petition->sender, card, NULL);
}

static bool allows(Meters *meters, Rate rate, const Petition *petition)
{
    return meter_spend(meters_find(meters, petition->sender.ip), rate, petition->now_s);
}

/* An address may have so many servers, and each may send so often. */
static Rate for_each_server(const Directory *directory, double burst, double per_s)
{
    const int servers = directory->settings.per_address + 1;
    return (Rate){servers * burst, servers * per_s};
}

/* The member that signed it, if that is the one at its sender. */
static Member *find_signer(const Directory *directory, const Petition *petition)
{
    const Fingerprint fingerprint = key_fingerprint(&petition->card->key);
    Member *member = roll_find(&directory->roll, &fingerprint);
    const bool is_signer = member != NULL && endpoints_match(member->sender, petition->sender) &&
                           signet_verify(&member->signet, petition->datagram);
    return is_signer ? member : NULL;
}

/* The probe goes to the sender's own IP address, whatever the port, and so to no third party. */
static void try_the_port(const Directory *directory, const Petition *petition, PageEntry *entry)
{
    const Heartbeat *heartbeat = &petition->card->heartbeat;
    const double slow_s = petition->now_s / COOKIE_SLOWNESS;
    Endpoint public = petition->sender;
    public.port = heartbeat->public_port != 0 ? heartbeat->public_port : public.port;

    entry->is_open = cookie_is_good(&directory->proofs, public, heartbeat->proof, slow_s);
    entry->endpoint = entry->is_open ? public : petition->sender;
    const uint32_t proof = cookie_for(&directory->proofs, public, slow_s);
    const Enrolment enrolment = {true, entry->is_open, directory->relay.kb_per_s > 0,
                                 entry->endpoint};
    reply(directory, petition, &(Postcard){POSTCARD_RECEIPT, .receipt = enrolment});

    if (proof != heartbeat->proof) {
        Postcard probe = {POSTCARD_PROBE, .token = petition->card->token, .proof = proof};
        postcard_send(directory->side, public, &probe, NULL);
    }
}

static void renew(Directory *directory, const Petition *petition, Member *member)
{
    const Heartbeat *heartbeat = &petition->card->heartbeat;
    PageEntry entry = {.ping_ms = heartbeat->ping_ms, .status = heartbeat->status};
    entry.status.fingerprint = member->fingerprint;
    try_the_port(directory, petition, &entry);

    member->token = petition->card->token;
    member->heard_s = petition->now_s;
    roll_update(&directory->roll, member, heartbeat->is_listed, &entry);
    directory->figures.heartbeats++;
}

/* Checking a new key is by far the dearest thing that a stranger can ask for. */
static bool hear_newcomer(Directory *directory, const Petition *petition)
{
    Signet signet;
    if (!allows(&directory->newcomers, for_each_server(directory, 2, 0.1), petition) ||
        !signet_derive(&directory->keys, &petition->card->key, &signet) ||
        !signet_verify(&signet, petition->datagram)) {
        return false;
    }

    Member *member = roll_admit(&directory->roll, &petition->card->key, petition->sender);
    if (member == NULL) {
        reply(directory, petition, &(Postcard){.kind = POSTCARD_RECEIPT});
    } else {
        member->signet = signet;
        renew(directory, petition, member);
    }
    return true;
}

static bool hear_server(Directory *directory, const Petition *petition)
{
    const Postcard *card = petition->card;
    if (!allows(&directory->signatures, for_each_server(directory, 32, 8), petition)) {
        return false;
    }

    Member *member = find_signer(directory, petition);
    if (member == NULL) {
        return card->kind == POSTCARD_HEARTBEAT && hear_newcomer(directory, petition);
    }

    /* The token keeps a recording of an earlier run's farewell from ending this one. */
    if (card->kind == POSTCARD_HEARTBEAT) {
        renew(directory, petition, member);
    } else if (card->token != member->token) {
        return false;
    } else if (card->kind == POSTCARD_FAREWELL) {
        roll_strike(&directory->roll, member);
    } else {
        relay_consent(&directory->relay, card->consent, member->sender);
    }
    return true;
}

static bool give_page(Directory *directory, const Petition *petition)
{
    if (!allows(&directory->pages, PAGES, petition)) {
        return false;
    }
    Postcard card = {.kind = POSTCARD_PAGE};
    roll_fill_page(&directory->roll, petition->card->after, petition->now_s, &card.page);
    reply(directory, petition, &card);
    directory->figures.pages++;
    return true;
}

static void announce(const Directory *directory, const Petition *petition, const Member *member,
                     bool wants_relay)
{
    Postcard card = {POSTCARD_VISITOR, .token = member->token,
                     .visitor = {petition->card->token, petition->sender, wants_relay}};
    postcard_send(directory->front, member->sender, &card, NULL);
}

static bool take_call(Directory *directory, const Petition *petition)
{
    if (!allows(&directory->calls, CALLS, petition)) {
        return false;
    }

    const Call *call = &petition->card->call;
    const Member *member = roll_find(&directory->roll, &call->fingerprint);
    Directions directions = {.outcome = CALL_UNKNOWN};
    if (member != NULL) {
        directions.endpoint = member->entry.endpoint;
        directions.outcome = !call->wants_relay
                                 ? CALL_INTRODUCED
                                 : relay_ask(&directory->relay, petition->card->token,
                                             petition->sender, member->sender, petition->now_s);
        if (directions.outcome != CALL_RELAYED) {
            announce(directory, petition, member, directions.outcome == CALL_RELAY_ASKED);
        }
    }
    reply(directory, petition, &(Postcard){POSTCARD_DIRECTIONS, .directions = directions});
    directory->figures.calls++;
    return true;
}

static bool serve(Directory *directory, const Petition *petition)
{
    const Postcard *card = petition->card;
    if (!postcard_is_request(card->kind)) {
        return false;
    }

    /* The sender may be forged, and so gets nothing but this, which is shorter than its request. */
    if (!cookie_is_good(&directory->cookies, petition->sender, card->cookie,
                        petition->now_s / COOKIE_SLOWNESS)) {
        reply(directory, petition, &(Postcard){POSTCARD_COOKIE, .key = directory->keys.public});
        return true;
    }

    if (card->kind == POSTCARD_PAGE_ASKED) {
        return give_page(directory, petition);
    }
    return card->kind == POSTCARD_CALL ? take_call(directory, petition)
                                       : hear_server(directory, petition);
}

void directory_receive(Directory *directory, Endpoint sender, Bytes datagram, double now_s)
{
    Postcard card;
    const bool is_served =
        postcard_read(datagram, &card)
            ? serve(directory, &(Petition){sender, datagram, &card, now_s})
            : relay_carry(&directory->relay, directory->front, sender, datagram, now_s);
    directory->figures.refused += !is_served;
}

void directory_sweep(Directory *directory, double now_s)
{
    roll_sweep(&directory->roll, now_s);
    relay_sweep(&directory->relay, now_s);
}

DirectoryFigures directory_figures(const Directory *directory)
{
    DirectoryFigures figures = directory->figures;
    figures.servers = directory->roll.count;
    figures.circuits = directory->relay.count;
    figures.relayed_bytes = directory->relay.bytes_carried;
    return figures;
}
