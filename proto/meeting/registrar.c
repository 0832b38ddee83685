#include "proto/meeting/registrar.h"

#include <math.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/meter.h"
#include "proto/meeting/place.h"

#define HASTY_INTERVAL_S 0.5 /* while it relays for us, and for the first retries */
#define NEWS_INTERVAL_S 1.0  /* when something has changed */
#define RETRY_INTERVAL_S 5.0
#define ANSWER_PATIENCE_S 4.0
#define LOOKUP_INTERVAL_S 30.0 /* while it does not answer, as it may have moved */

enum {
    FAREWELL_REPEATS = 2,
};

/* No directory gets more out of a server than these. */
static const Rate HEARTBEATS = {.burst = 8, .per_s = 4};
static const Rate VISITORS = {.burst = 200, .per_s = 100};

struct Registrar {
    RegistrarSetup setup;
    Place directory;
    double sought_s;
    uint64_t token;
    uint32_t cookie;
    Signet signet; /* all zero until the first cookie, which any signature earns */

    Advert advert;
    bool has_news;
    uint32_t proof;
    double sent_s;
    bool awaits_answer;
    double asked_s; /* of the first heartbeat that is still unanswered */
    uint16_t ping_ms;
    Meter heartbeats;
    Meter visitors;

    Registration state;
    Enrolment enrolment;
};

Registrar *registrar_create(const RegistrarSetup *setup, double now_s)
{
    Registrar *registrar = malloc(sizeof *registrar);
    if (registrar != NULL) {
        *registrar = (Registrar){
            .setup = *setup,
            .directory = place_seek(&setup->directory),
            .sought_s = now_s,
            .sent_s = -HUGE_VAL,
            .state = REGISTRATION_ASKING,
        };
        randombytes_buf(&registrar->token, sizeof registrar->token);
    }
    return registrar;
}

static void send_signed(const Registrar *registrar, Postcard *card)
{
    card->token = registrar->token;
    card->cookie = registrar->cookie;
    card->key = registrar->setup.keys.public;
    postcard_send(registrar->setup.mailbox, registrar->directory.endpoint, card,
                  &registrar->signet);
}

void registrar_destroy(Registrar *registrar)
{
    if (registrar == NULL) {
        return;
    }
    for (int i = 0; i < FAREWELL_REPEATS && registrar->directory.is_found; i++) {
        send_signed(registrar, &(Postcard){.kind = POSTCARD_FAREWELL});
    }
    place_forget(&registrar->directory);
    free(registrar);
}

static void beat(Registrar *registrar, double now_s)
{
    if (!meter_spend(&registrar->heartbeats, HEARTBEATS, now_s)) {
        return;
    }

    const Advert *advert = &registrar->advert;
    const Heartbeat heartbeat = {advert->is_listed, advert->public_port, registrar->proof,
                                 registrar->ping_ms, advert->status};
    send_signed(registrar, &(Postcard){POSTCARD_HEARTBEAT, .heartbeat = heartbeat});
    registrar->asked_s = registrar->awaits_answer ? registrar->asked_s : now_s;
    registrar->awaits_answer = true;
    registrar->has_news = false;
    registrar->sent_s = now_s;
}

static double interval_s(const Registrar *registrar)
{
    if (registrar->advert.is_relayed) {
        return HASTY_INTERVAL_S;
    }
    if (registrar->awaits_answer) {
        return registrar->state == REGISTRATION_UNANSWERED ? RETRY_INTERVAL_S : HASTY_INTERVAL_S;
    }
    return registrar->has_news ? NEWS_INTERVAL_S : HEARTBEAT_INTERVAL_S;
}

static bool is_news(const Advert *old, const Advert *fresh)
{
    const ServerStatus *a = &old->status;
    const ServerStatus *b = &fresh->status;
    return old->is_listed != fresh->is_listed || old->public_port != fresh->public_port ||
           a->humans != b->humans || a->bots != b->bots || a->has_password != b->has_password ||
           strcmp(a->name.text, b->name.text) != 0 || strcmp(a->mode.text, b->mode.text) != 0 ||
           strcmp(a->map.text, b->map.text) != 0;
}

static void seek_again(Registrar *registrar, double now_s)
{
    const bool is_lost = registrar->state == REGISTRATION_UNANSWERED ||
                         registrar->state == REGISTRATION_UNKNOWN_HOST;
    if (is_lost && registrar->directory.lookup == NULL &&
        now_s - registrar->sought_s > LOOKUP_INTERVAL_S) {
        registrar->directory = place_seek(&registrar->setup.directory);
        registrar->sought_s = now_s;
    }
}

void registrar_update(Registrar *registrar, const Advert *advert, double now_s)
{
    registrar->has_news = registrar->has_news || is_news(&registrar->advert, advert);
    registrar->advert = *advert;
    seek_again(registrar, now_s);
    if (!place_poll(&registrar->directory)) {
        if (registrar->directory.is_unknown) {
            registrar->state = REGISTRATION_UNKNOWN_HOST;
        }
        return;
    }

    if (registrar->awaits_answer && now_s - registrar->asked_s > ANSWER_PATIENCE_S) {
        registrar->state = REGISTRATION_UNANSWERED;
    }
    if (now_s - registrar->sent_s >= interval_s(registrar)) {
        beat(registrar, now_s);
    }
}

static void take_cookie(Registrar *registrar, const Postcard *card, double now_s)
{
    if (!meter_has_room(&registrar->heartbeats, HEARTBEATS, now_s) ||
        !signet_derive(&registrar->setup.keys, &card->key, &registrar->signet)) {
        return;
    }
    registrar->cookie = card->cookie;
    beat(registrar, now_s);
}

static Registration state_of(Enrolment enrolment, Endpoint directory)
{
    if (!enrolment.is_accepted) {
        return REGISTRATION_REFUSED;
    }
    if (ip_is_private(directory.ip)) {
        return REGISTRATION_LOCAL;
    }
    if (enrolment.is_open) {
        return REGISTRATION_OPEN;
    }
    return enrolment.relays ? REGISTRATION_RELAYS : REGISTRATION_INTRODUCES;
}

static void take_receipt(Registrar *registrar, const Postcard *card, double now_s)
{
    if (registrar->awaits_answer) {
        registrar->ping_ms = (uint16_t)fmin((now_s - registrar->sent_s) * 1000, UINT16_MAX);
    }
    registrar->awaits_answer = false;
    registrar->cookie = card->cookie;
    registrar->enrolment = card->receipt;
    registrar->state = state_of(card->receipt, registrar->directory.endpoint);
}

static void take_proof(Registrar *registrar, uint32_t proof, double now_s)
{
    const bool is_new = proof != registrar->proof;
    registrar->proof = proof;
    if (is_new && registrar->directory.is_found) {
        beat(registrar, now_s);
    }
}

/* A visitor gets one datagram, shorter than the one that announced it, so that nobody gains by
 * naming a third party. */
static void receive_visitor(Registrar *registrar, Visitor visitor, double now_s)
{
    const RegistrarSetup *setup = &registrar->setup;
    const Endpoint directory = registrar->directory.endpoint;
    if (!meter_spend(&registrar->visitors, VISITORS, now_s)) {
        return;
    }

    if (!visitor.wants_relay) {
        if (directory_may_name(directory, visitor.endpoint)) {
            Postcard punch = {POSTCARD_PUNCH, .token = visitor.ticket};
            postcard_send(setup->mailbox, visitor.endpoint, &punch, NULL);
        }
        return;
    }

    /* The directory's loopback must not pass for ours, which is spared every limit. */
    Passage passage = {visitor.ticket, directory, visitor.endpoint};
    passage.client.ip = ip_is_loopback(passage.client.ip) ? directory.ip : passage.client.ip;
    if (setup->open_passage(setup->context, passage)) {
        send_signed(registrar, &(Postcard){POSTCARD_CONSENT, .consent = visitor.ticket});
    }
}

bool registrar_hear(Registrar *registrar, Endpoint sender, Bytes datagram, double now_s)
{
    Postcard card;
    if (!postcard_read(datagram, &card) || card.token != registrar->token) {
        return false;
    }

    if (card.kind == POSTCARD_PROBE) {
        take_proof(registrar, card.proof, now_s);
    } else if (!place_is(&registrar->directory, sender)) {
        return false;
    } else if (card.kind == POSTCARD_COOKIE) {
        take_cookie(registrar, &card, now_s);
    } else if (card.kind == POSTCARD_RECEIPT) {
        take_receipt(registrar, &card, now_s);
    } else if (card.kind == POSTCARD_VISITOR) {
        receive_visitor(registrar, card.visitor, now_s);
    }
    return true;
}

Registration registrar_state(const Registrar *registrar)
{
    return registrar->state;
}

Endpoint registrar_endpoint(const Registrar *registrar)
{
    return registrar->enrolment.endpoint;
}
