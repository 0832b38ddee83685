/* A directory, a server that registers, a visitor and a reader of the list, on a network in memory.
 * Each gets datagrams in the name of any other, with the right token, cookie and signature or not.
 */
#include "proto/meeting/pager.h"
#include "proto/meeting/pathfinder.h"
#include "proto/meeting/registrar.h"
#include "server/directory/directory.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/post.h"

typedef enum Party {
    DIRECTORY,
    SERVER,
    VISITOR,
    READER,
    PARTY_COUNT,
} Party;

/* A step's first byte also has the addressee in bits 0 and 1, and the sender in the next two. */
enum {
    IS_DATAGRAM = 0x80,
    IS_GENUINE = 0x40,
    IS_LONG_WAIT = 0x01,
    STEPS_MAX = 100,
};

typedef struct Town {
    Post post;
    Postbox boxes[PARTY_COUNT];
    Postbox side_box;
    Postcard last_cards[PARTY_COUNT]; /* that each has sent */
    KeyPair keys;
    Signet signet;
    double now_s;
    FILE *seed; /* gets all that is sent; or NULL */

    Directory *directory;
    Registrar *registrar;
    Pathfinder *pathfinder;
    Pager pager;
} Town;

static bool open_passage(void *context __attribute__((unused)),
                         Passage passage __attribute__((unused)))
{
    return true;
}

static void found(Town *town)
{
    const char *const ips[] = {"192.0.2.1", "192.0.2.2", "192.0.2.3", "192.0.2.4"};
    Mailbox mail[PARTY_COUNT];
    for (Party party = 0; party < PARTY_COUNT; party++) {
        town->boxes[party] = (Postbox){&town->post, endpoint_at(ips[party], DIRECTORY_PORT)};
        mail[party] = postbox_mailbox(&town->boxes[party]);
    }
    town->side_box = (Postbox){&town->post, endpoint_at(ips[DIRECTORY], DIRECTORY_PORT + 1)};
    key_pair_parse("00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff", &town->keys);

    const Address directory = address_of(town->boxes[DIRECTORY].endpoint);
    const Invite invite = {address_of(town->boxes[SERVER].endpoint), .directory = directory,
                           .has_fingerprint = true,
                           .fingerprint = key_fingerprint(&town->keys.public)};
    const RegistrarSetup setup = {directory, town->keys, mail[SERVER], open_passage, NULL};
    town->directory = directory_create((DirectorySettings){2, 100}, mail[DIRECTORY],
                                       postbox_mailbox(&town->side_box));
    town->registrar = registrar_create(&setup, 0);
    town->pathfinder = pathfinder_create(&invite, mail[VISITOR], 0);
    town->pager = pager_create(&directory, mail[READER]);
}

static void abandon(Town *town)
{
    pager_stop(&town->pager);
    pathfinder_destroy(town->pathfinder);
    registrar_destroy(town->registrar);
    directory_destroy(town->directory);
}

static Party party_at(const Town *town, Endpoint endpoint)
{
    Party party = 0;
    while (party < PARTY_COUNT && !endpoints_match(town->boxes[party].endpoint, endpoint)) {
        party++;
    }
    return party;
}

static void hand_over(Town *town, Party to, Endpoint sender, Bytes datagram)
{
    if (to == DIRECTORY) {
        directory_receive(town->directory, sender, datagram, town->now_s);
    } else if (to == SERVER) {
        registrar_hear(town->registrar, sender, datagram, town->now_s);
    } else if (to == VISITOR) {
        pathfinder_hear(town->pathfinder, sender, datagram);
    }
}

static void overhear(Town *town, const Posted *letter)
{
    const Party from = party_at(town, letter->arrival.sender);
    const Party to = party_at(town, letter->to);
    const Bytes datagram = arrival_bytes(&letter->arrival);
    Postcard card;
    if (from == PARTY_COUNT || to == PARTY_COUNT || !postcard_read(datagram, &card)) {
        return;
    }

    town->last_cards[from] = card;
    if (from == DIRECTORY && card.kind == POSTCARD_COOKIE && to == SERVER) {
        assert_true(signet_derive(&town->keys, &card.key, &town->signet));
    }
    if (town->seed != NULL) {
        seed_add(town->seed, IS_DATAGRAM | IS_GENUINE | from * PARTY_COUNT | to, datagram);
    }
}

static void deliver(Town *town)
{
    for (Posted letter; post_take(&town->post, &letter);) {
        const Party to = party_at(town, letter.to);
        overhear(town, &letter);
        hand_over(town, to, letter.arrival.sender, arrival_bytes(&letter.arrival));
        if (to == READER) {
            pager_hear(&town->pager, &letter.arrival, town->now_s, &(ListPage){0});
        }
    }
}

static void let_time_pass(Town *town, double seconds)
{
    const Advert advert = {{{"Den"}, {"ffa"}, {"open"}, .slots = 12}, .is_listed = true};
    town->now_s += seconds;
    registrar_update(town->registrar, &advert, town->now_s);
    pathfinder_update(town->pathfinder, town->now_s);
    pager_update(&town->pager, town->now_s);
    directory_sweep(town->directory, town->now_s);
}

static void send_step(Town *town, Step step)
{
    const Party to = step.verb % PARTY_COUNT;
    const Party from = step.verb / PARTY_COUNT % PARTY_COUNT;
    const Mailbox mailbox = postbox_mailbox(&town->boxes[from]);
    Postcard card;
    if (step.verb & IS_GENUINE && postcard_read(step.bytes, &card)) {
        const Postcard *last = &town->last_cards[from == DIRECTORY ? to : from];
        card.token = to == READER ? town->pager.token : last->token;
        card.cookie = last->cookie;
        card.key = town->keys.public;
        postcard_send(mailbox, town->boxes[to].endpoint, &card,
                      card.kind <= POSTCARD_CONSENT ? &town->signet : NULL);
    } else {
        hand_over(town, to, town->boxes[from].endpoint, step.bytes);
    }
}

void fuzz_play(Script *script)
{
    static Town town;
    town = (Town){0};
    found(&town);

    Step step;
    for (int i = 0; i < STEPS_MAX && script_next(script, &step); i++) {
        if (step.verb & IS_DATAGRAM) {
            send_step(&town, step);
        } else {
            let_time_pass(&town, step.verb & IS_LONG_WAIT ? 20 : 0.5);
        }
        deliver(&town);
    }
    abandon(&town);
}

void fuzz_sow(void)
{
    static Town town;
    for (int waits = 1; waits <= 16; waits *= 2) {
        town = (Town){.seed = seed_open()};
        found(&town);
        for (int i = 0; i < waits; i++) {
            seed_add(town.seed, 0, (Bytes){0});
            let_time_pass(&town, 0.5);
            deliver(&town);
        }
        seed_close(town.seed);
        abandon(&town);
    }
}
