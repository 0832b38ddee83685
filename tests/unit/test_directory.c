/* A directory, a server's registrar and a pilot's pathfinder, in virtual time and with no socket.
 */
#include <stdlib.h>
#include <string.h>

#include "common/world/rng.h"
#include "proto/meeting/pathfinder.h"
#include "proto/meeting/registrar.h"
#include "server/directory/directory.h"
#include "server/directory/roll.h"
#include "tests/support/post.h"
#include "tests/support/testing.h"

#define CENTRE "198.51.100.1"
#define STEP_S 0.1

enum {
    TICKET = 77,
    PAYLOAD_BYTES = 972, /* a kilobyte with its headers */
};

typedef struct Net {
    double now_s;
    Post post;
    Post elsewhere; /* what went to neither the directory nor the server */
    Postbox front;
    Postbox side;
    Postbox game;
    Postbox client;
    DirectorySettings settings;
    Directory *directory;

    KeyPair keys;
    Registrar *registrar;
    Advert advert;
    bool is_server_up;
    bool consents;
    Passage passage;
    Posted last_of_server;
    size_t bytes_relayed_to_server;
} Net;

static bool open_passage(void *context, Passage passage)
{
    Net *net = context;
    net->passage = passage;
    return net->consents;
}

static void restart_directory(Net *net)
{
    directory_destroy(net->directory);
    net->directory =
        directory_create(net->settings, postbox_mailbox(&net->front), postbox_mailbox(&net->side));
}

static void deliver(Net *net)
{
    Posted letter;
    while (post_take(&net->post, &letter)) {
        const Endpoint sender = letter.arrival.sender;
        const Bytes bytes = arrival_bytes(&letter.arrival);
        if (endpoints_match(sender, net->game.endpoint)) {
            net->last_of_server = letter;
        }

        if (endpoints_match(letter.to, net->front.endpoint)) {
            directory_receive(net->directory, sender, bytes, net->now_s);
        } else if (!endpoints_match(letter.to, net->game.endpoint)) {
            mailbox_send(postbox_mailbox(&(Postbox){&net->elsewhere, sender}), letter.to, bytes);
        } else if (net->registrar != NULL &&
                   !registrar_hear(net->registrar, sender, bytes, net->now_s)) {
            net->bytes_relayed_to_server += bytes.size;
        }
    }
}

static void pass(Net *net, double seconds)
{
    for (int step = 0; step < (int)(seconds / STEP_S); step++) {
        net->now_s += STEP_S;
        if (net->is_server_up) {
            registrar_update(net->registrar, &net->advert, net->now_s);
        }
        deliver(net);
        directory_sweep(net->directory, net->now_s);
    }
}

static Net *net_create(int relay_kb_per_s)
{
    Net *net = calloc(1, sizeof *net);
    assert_non_null(net);
    net->now_s = 1000;
    net->front = (Postbox){&net->post, endpoint_at(CENTRE, 27450)};
    net->side = (Postbox){&net->post, endpoint_at(CENTRE, 40000)};
    net->game = (Postbox){&net->post, endpoint_at("198.51.100.2", 27460)};
    net->client = (Postbox){&net->post, endpoint_at("198.51.100.3", 50000)};
    net->settings = (DirectorySettings){2, relay_kb_per_s};
    restart_directory(net);

    net->keys = key_pair_create();
    const RegistrarSetup setup = {address_of(net->front.endpoint), net->keys,
                                  postbox_mailbox(&net->game), open_passage, net};
    net->registrar = registrar_create(&setup, net->now_s);
    net->advert = (Advert){{{"Den"}, {"ffa"}, {"open"}, .slots = 12}, .is_listed = true};
    net->is_server_up = true;
    net->consents = true;
    pass(net, 1);
    return net;
}

static void net_destroy(Net *net)
{
    registrar_destroy(net->registrar);
    directory_destroy(net->directory);
    free(net);
}

static int count_elsewhere(Net *net)
{
    deliver(net);
    const int count = net->elsewhere.count - net->elsewhere.taken;
    net->elsewhere.taken = net->elsewhere.count;
    return count;
}

/* The directory's last reply. */
static Postcard exchange(Net *net, Postbox *box, Postcard card, const Signet *signet)
{
    postcard_send(postbox_mailbox(box), net->front.endpoint, &card, signet);
    deliver(net);

    Postcard reply = {.kind = POSTCARD_KIND_COUNT};
    Posted letter;
    while (post_take(&net->elsewhere, &letter)) {
        assert_true(endpoints_match(letter.to, box->endpoint));
        if (endpoints_match(letter.arrival.sender, net->front.endpoint)) {
            assert_true(postcard_read(arrival_bytes(&letter.arrival), &reply));
        }
    }
    return reply;
}

static Postcard get_cookie(Net *net, Postbox *box)
{
    const Postcard reply = exchange(net, box, (Postcard){.kind = POSTCARD_PAGE_ASKED}, NULL);
    assert_int_equal(reply.kind, POSTCARD_COOKIE);
    return reply;
}

static ListPage first_page(Net *net)
{
    const Postcard card = {POSTCARD_PAGE_ASKED, .cookie = get_cookie(net, &net->client).cookie};
    return exchange(net, &net->client, card, NULL).page;
}

static CallOutcome ask_for_relay(Net *net, Postbox *box, Ticket ticket)
{
    const Postcard card = {POSTCARD_CALL, get_cookie(net, box).cookie, ticket,
                           .call = {key_fingerprint(&net->keys.public), true}};
    exchange(net, box, card, NULL);
    return exchange(net, box, card, NULL).directions.outcome;
}

static void send_payload(Net *net, Postbox *box)
{
    const uint8_t payload[PAYLOAD_BYTES] = {1};
    mailbox_send(postbox_mailbox(box), net->front.endpoint, (Bytes){payload, sizeof payload});
    deliver(net);
}

static int send_envelope(Net *net, Postbox *box, Ticket ticket)
{
    const uint8_t payload[PAYLOAD_BYTES] = {1};
    envelope_send(postbox_mailbox(box), net->front.endpoint, ticket,
                  (Bytes){payload, sizeof payload});
    return count_elsewhere(net);
}

TEST(a_server_stays_listed_by_its_heartbeats_and_expires_without_them)
{
    Net *net = net_create(0);
    for (int minute = 0; minute < 10; minute++) {
        pass(net, 60);
        const ListPage page = first_page(net);
        assert_int_equal(page.count, 1);
        assert_true(page.entries[0].is_open);
    }
    assert_in_range(directory_figures(net->directory).heartbeats, 40, 55);

    net->is_server_up = false;
    pass(net, MEMBER_LIFE_S + 1);
    assert_int_equal(first_page(net).count, 0);
    net_destroy(net);
}

TEST(a_restarted_directory_has_the_server_back_by_its_next_heartbeat)
{
    Net *net = net_create(0);
    restart_directory(net);
    assert_int_equal(first_page(net).count, 0);
    pass(net, HEARTBEAT_INTERVAL_S);
    assert_string_equal(first_page(net).entries[0].status.name.text, "Den");
    net_destroy(net);
}

TEST(nobody_lists_moves_or_removes_a_server_without_its_key)
{
    Net *net = net_create(0);
    const Postcard cookie = get_cookie(net, &net->client);
    const KeyPair thief = key_pair_create();
    Signet signet;
    assert_true(signet_derive(&thief, &cookie.key, &signet));

    Postcard card = {POSTCARD_HEARTBEAT, cookie.cookie, .key = net->keys.public,
                     .heartbeat = {true, .status = net->advert.status}};
    exchange(net, &net->client, card, &signet);
    card.kind = POSTCARD_FAREWELL;
    exchange(net, &net->client, card, &signet);

    /* Nor can one who has overheard the server, and sends from its address. */
    const Posted overheard = net->last_of_server;
    assert_true(postcard_read(arrival_bytes(&overheard.arrival), &card));
    card.kind = POSTCARD_FAREWELL;
    exchange(net, &net->game, card, &signet);
    mailbox_send(postbox_mailbox(&net->client), overheard.to, arrival_bytes(&overheard.arrival));
    count_elsewhere(net);

    const ListPage page = first_page(net);
    assert_int_equal(page.count, 1);
    assert_true(endpoints_match(page.entries[0].endpoint, net->game.endpoint));
    net_destroy(net);
}

TEST(a_forged_sender_gets_one_reply_shorter_than_its_request_and_nothing_happens)
{
    Net *net = net_create(1000);
    const uint32_t own_cookie = get_cookie(net, &net->client).cookie;
    Postbox victim = {&net->post, endpoint_at("198.51.100.66", 53)};
    for (PostcardKind kind = 0; postcard_is_request(kind); kind++) {
        Postcard card = {kind, own_cookie, .key = net->keys.public};
        card.call.fingerprint =
            kind == POSTCARD_CALL ? key_fingerprint(&card.key) : (Fingerprint){0};
        postcard_send(postbox_mailbox(&victim), net->front.endpoint, &card,
                      kind <= POSTCARD_CONSENT ? &(Signet){0} : NULL);
        deliver(net);

        Posted reply;
        assert_true(post_take(&net->elsewhere, &reply));
        assert_in_range(reply.arrival.size, 1, REQUEST_BYTES_MIN - 1);
        assert_int_equal(count_elsewhere(net), 0);
    }
    assert_int_equal(directory_figures(net->directory).calls, 0);
    net_destroy(net);
}

TEST(a_public_port_is_listed_only_once_proven_and_is_tried_only_at_the_servers_own_address)
{
    Net *net = net_create(0);
    net->advert.public_port = 7777;
    pass(net, 2);

    Posted probe;
    assert_true(post_take(&net->elsewhere, &probe));
    assert_true(endpoints_match(probe.to, (Endpoint){net->game.endpoint.ip, 7777}));
    assert_int_equal(first_page(net).entries[0].endpoint.port, 27460);

    registrar_hear(net->registrar, probe.arrival.sender, arrival_bytes(&probe.arrival), net->now_s);
    deliver(net);
    assert_int_equal(first_page(net).entries[0].endpoint.port, 7777);
    net_destroy(net);
}

TEST(the_relay_carries_nothing_until_both_have_asked_and_only_between_those_two)
{
    Net *net = net_create(1000);
    net->consents = false;
    assert_int_equal(ask_for_relay(net, &net->client, TICKET), CALL_RELAY_ASKED);
    send_payload(net, &net->client);
    assert_int_equal(net->bytes_relayed_to_server, 0);
    assert_int_equal(send_envelope(net, &net->game, TICKET), 0);

    net->consents = true;
    assert_int_equal(ask_for_relay(net, &net->client, TICKET), CALL_RELAYED);
    assert_true(endpoints_match(net->passage.client, net->client.endpoint));
    Postbox stranger = {&net->post, endpoint_at("198.51.100.9", 50000)};
    send_payload(net, &stranger);
    assert_int_equal(net->bytes_relayed_to_server, 0);
    assert_int_equal(send_envelope(net, &stranger, TICKET), 0);
    assert_int_equal(ask_for_relay(net, &stranger, TICKET), CALL_RELAY_FULL);

    send_payload(net, &net->client);
    assert_true(net->bytes_relayed_to_server > PAYLOAD_BYTES);
    assert_int_equal(send_envelope(net, &net->game, TICKET), 1);

    pass(net, CIRCUIT_LIFE_S + 1);
    assert_int_equal(send_envelope(net, &net->game, TICKET), 0);
    net_destroy(net);
}

TEST(the_relay_keeps_to_its_limit_and_a_flood_takes_only_its_own_share)
{
    Net *net = net_create(2 * CIRCUIT_KB_PER_S);
    Postbox others[] = {{&net->post, endpoint_at("198.51.100.4", 1)},
                        {&net->post, endpoint_at("198.51.100.5", 1)}};
    assert_int_equal(ask_for_relay(net, &net->client, TICKET), CALL_RELAYED);
    assert_int_equal(ask_for_relay(net, &others[0], TICKET + 1), CALL_RELAYED);
    assert_int_equal(ask_for_relay(net, &others[1], TICKET + 2), CALL_RELAY_FULL);

    int flooded_kb = 0;
    int modest_kb = 0;
    for (int step = 0; step < 90; step++) {
        for (int i = 0; i < 50; i++) {
            flooded_kb += send_envelope(net, &net->game, TICKET);
        }
        modest_kb += send_envelope(net, &net->game, TICKET + 1);
        pass(net, STEP_S);
    }
    assert_int_equal(modest_kb, 90);
    assert_in_range(flooded_kb, 9 * CIRCUIT_KB_PER_S, 10 * CIRCUIT_KB_PER_S);
    net_destroy(net);
}

TEST(one_address_gets_only_so_many_circuits)
{
    Net *net = net_create(1000);
    for (uint16_t i = 0; i <= CIRCUITS_PER_ADDRESS_MAX; i++) {
        Postbox box = {&net->post, endpoint_at("198.51.100.4", i + 1)};
        assert_int_equal(ask_for_relay(net, &box, i),
                         i < CIRCUITS_PER_ADDRESS_MAX ? CALL_RELAYED : CALL_RELAY_FULL);
    }
    net_destroy(net);
}

static int count_answers(Net *net, PostcardKind kind, int requests)
{
    const Postcard card = {kind, .cookie = get_cookie(net, &net->client).cookie};
    int answers = 0;
    for (int i = 0; i < requests; i++) {
        answers += exchange(net, &net->client, card, NULL).kind != POSTCARD_KIND_COUNT;
    }
    return answers;
}

TEST(one_address_gets_only_so_many_pages_and_calls)
{
    Net *net = net_create(0);
    assert_int_equal(count_answers(net, POSTCARD_PAGE_ASKED, 2100), 2000);
    assert_int_equal(count_answers(net, POSTCARD_CALL, 300), 200);
    pass(net, 1);
    assert_in_range(count_answers(net, POSTCARD_PAGE_ASKED, 300), 199, 200);
    assert_in_range(count_answers(net, POSTCARD_CALL, 300), 99, 100);
    net_destroy(net);
}

/* The server of this net answers no pilot, so every search ends in a reason. */
static Error seek_in_vain(Net *net, double frame_s)
{
    const Invite invite = {.server = address_of(net->game.endpoint),
                           .directory = address_of(net->front.endpoint),
                           .has_fingerprint = true,
                           .fingerprint = key_fingerprint(&net->keys.public)};
    Pathfinder *pathfinder = pathfinder_create(&invite, postbox_mailbox(&net->client), net->now_s);
    assert_non_null(pathfinder);
    while (pathfinder_update(pathfinder, net->now_s) == WAY_SOUGHT) {
        pass(net, frame_s);
        for (Posted letter; post_take(&net->elsewhere, &letter);) {
            pathfinder_hear(pathfinder, letter.arrival.sender, arrival_bytes(&letter.arrival));
        }
    }
    const Error why = pathfinder_trouble(pathfinder);
    pathfinder_destroy(pathfinder);
    return why;
}

static int count_receipts(Net *net, int heartbeats, bool with_fresh_keys)
{
    const Postcard cookie = get_cookie(net, &net->client);
    KeyPair keys = key_pair_create();
    int receipts = 0;
    for (int i = 0; i < heartbeats; i++) {
        keys = with_fresh_keys ? key_pair_create() : keys;
        Signet signet;
        assert_true(signet_derive(&keys, &cookie.key, &signet));
        const Postcard card = {POSTCARD_HEARTBEAT, cookie.cookie, .key = keys.public};
        receipts += exchange(net, &net->client, card, &signet).kind == POSTCARD_RECEIPT;
    }
    return receipts;
}

/* It may have two servers, and gets the allowance of three. */
TEST(one_address_gets_only_so_many_signed_postcards_and_new_keys)
{
    Net *net = net_create(0);
    assert_int_equal(count_receipts(net, 3 * 32 + 1, false), 3 * 32);
    pass(net, 30);
    assert_int_equal(count_receipts(net, 3 * 2 + 1, true), 3 * 2);
    net_destroy(net);
}

TEST(a_directory_gets_only_so_many_heartbeats_for_its_cookies)
{
    Net *net = net_create(0);
    Postcard heartbeat;
    assert_true(postcard_read(arrival_bytes(&net->last_of_server.arrival), &heartbeat));
    pass(net, 3);

    Postcard card = {POSTCARD_COOKIE, .token = heartbeat.token, .key = net->keys.public};
    int heartbeats = 0;
    for (card.cookie = 1; card.cookie <= 9; card.cookie++) {
        Posted letter;
        postcard_send(postbox_mailbox(&net->front), net->game.endpoint, &card, NULL);
        assert_true(post_take(&net->post, &letter));
        registrar_hear(net->registrar, net->front.endpoint, arrival_bytes(&letter.arrival),
                       net->now_s);
        heartbeats += post_take(&net->post, &letter);
    }
    assert_int_equal(heartbeats, 8);
    net_destroy(net);
}

TEST(a_pilot_is_told_that_the_relay_is_full)
{
    Net *net = net_create(CIRCUIT_KB_PER_S);
    Postbox other = {&net->post, endpoint_at("198.51.100.4", 1)};
    assert_int_equal(ask_for_relay(net, &other, TICKET), CALL_RELAYED);
    assert_contains(seek_in_vain(net, STEP_S).text, "the directory's relay is full");
    net_destroy(net);
}

TEST(routers_are_not_blamed_for_a_server_that_has_died_and_is_still_listed)
{
    Net *net = net_create(1000);
    net->is_server_up = false;
    net->consents = false;
    assert_contains(seek_in_vain(net, STEP_S).text, "it may just have stopped");
    net_destroy(net);
}

TEST(slow_frames_are_not_taken_for_a_silent_directory)
{
    Net *net = net_create(0);
    assert_contains(seek_in_vain(net, 5).text, "relay is switched off");
    net_destroy(net);
}

static int announce_visitor(Net *net, uint64_t token, const char *ip)
{
    Postcard card = {POSTCARD_VISITOR, .token = token, .visitor = {1, endpoint_at(ip, 53), false}};
    postcard_send(postbox_mailbox(&net->front), net->game.endpoint, &card, NULL);
    const size_t size = net->post.letters[(net->post.count - 1) % POST_LETTERS_MAX].arrival.size;
    const int count = count_elsewhere(net);
    assert_true(count == 0 || net->last_of_server.arrival.size < size);
    return count;
}

TEST(a_hostile_directory_gains_nothing_by_naming_others_to_a_server)
{
    Net *net = net_create(0);
    Postcard heartbeat;
    assert_true(postcard_read(arrival_bytes(&net->last_of_server.arrival), &heartbeat));
    assert_int_equal(announce_visitor(net, heartbeat.token + 1, "198.51.100.66"), 0);
    const char *const inward[] = {"127.0.0.1", "192.168.1.1", "10.0.0.255", "224.0.0.1", "0.0.0.0"};
    for (size_t i = 0; i < sizeof inward / sizeof inward[0]; i++) {
        assert_int_equal(announce_visitor(net, heartbeat.token, inward[i]), 0);
    }

    int punches = 0;
    for (int i = 0; i < 2000; i++) {
        punches += announce_visitor(net, heartbeat.token, "198.51.100.66");
    }
    assert_in_range(punches, 200 - sizeof inward / sizeof inward[0], 200);
    net_destroy(net);
}

TEST(damaged_postcards_harm_neither_the_directory_nor_the_server)
{
    Net *net = net_create(1000);
    const Arrival genuine = net->last_of_server.arrival;
    Rng rng = {5};
    for (int i = 0; i < 5000; i++) {
        Arrival damaged = genuine;
        damaged.bytes[8 + rng_below(&rng, (int)damaged.size - 8)] ^=
            (uint8_t)(1 + rng_below(&rng, UINT8_MAX));
        damaged.size -= i % 2 == 0 ? 0 : (size_t)rng_below(&rng, (int)damaged.size);
        directory_receive(net->directory, genuine.sender, arrival_bytes(&damaged), net->now_s);
        registrar_hear(net->registrar, net->front.endpoint, arrival_bytes(&damaged), net->now_s);
        count_elsewhere(net);
    }
    pass(net, 2 * HEARTBEAT_INTERVAL_S);
    count_elsewhere(net);
    const ListPage page = first_page(net);
    assert_int_equal(page.count, 1);
    assert_string_equal(page.entries[0].status.name.text, "Den");
    net_destroy(net);
}

TEST(a_page_of_the_longest_names_still_fits_a_datagram)
{
    PageEntry entry = {.status = {.slots = SEATS_MAX}};
    memset(entry.status.name.text, 'x', NAME_BYTES_MAX);
    entry.status.mode = entry.status.name;
    entry.status.map = entry.status.name;
    Postcard card = {.kind = POSTCARD_PAGE};
    while (page_add(&card.page, &entry)) {
    }

    Net *net = net_create(0);
    postcard_send(postbox_mailbox(&net->front), net->client.endpoint, &card, NULL);
    Posted letter;
    assert_true(post_take(&net->post, &letter));
    assert_true(postcard_read(arrival_bytes(&letter.arrival), &card));
    assert_int_equal(card.page.count, 6);
    net_destroy(net);
}

static Member *admit_numbered(Roll *roll, uint32_t number)
{
    PublicKey key = {0};
    memcpy(key.bytes, &number, sizeof number);
    return roll_admit(roll, &key, (Endpoint){number, 27460});
}

TEST(a_full_directory_admits_a_server_only_once_another_has_gone)
{
    const uint32_t limit = 65536;
    static Roll roll;
    roll_open(&roll, 1);
    Member *last = NULL;
    for (uint32_t number = 1; number <= limit; number++) {
        last = admit_numbered(&roll, number);
        assert_non_null(last);
    }
    assert_null(admit_numbered(&roll, limit + 1));

    roll_strike(&roll, last);
    roll_sweep(&roll, 0);
    assert_non_null(admit_numbered(&roll, limit + 1));
    assert_null(admit_numbered(&roll, limit + 2));
    roll_close(&roll);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_stays_listed_by_its_heartbeats_and_expires_without_them),
        cmocka_unit_test(a_restarted_directory_has_the_server_back_by_its_next_heartbeat),
        cmocka_unit_test(nobody_lists_moves_or_removes_a_server_without_its_key),
        cmocka_unit_test(
            a_forged_sender_gets_one_reply_shorter_than_its_request_and_nothing_happens),
        cmocka_unit_test(
            a_public_port_is_listed_only_once_proven_and_is_tried_only_at_the_servers_own_address),
        cmocka_unit_test(
            the_relay_carries_nothing_until_both_have_asked_and_only_between_those_two),
        cmocka_unit_test(the_relay_keeps_to_its_limit_and_a_flood_takes_only_its_own_share),
        cmocka_unit_test(one_address_gets_only_so_many_circuits),
        cmocka_unit_test(one_address_gets_only_so_many_pages_and_calls),
        cmocka_unit_test(one_address_gets_only_so_many_signed_postcards_and_new_keys),
        cmocka_unit_test(a_directory_gets_only_so_many_heartbeats_for_its_cookies),
        cmocka_unit_test(a_pilot_is_told_that_the_relay_is_full),
        cmocka_unit_test(routers_are_not_blamed_for_a_server_that_has_died_and_is_still_listed),
        cmocka_unit_test(slow_frames_are_not_taken_for_a_silent_directory),
        cmocka_unit_test(a_hostile_directory_gains_nothing_by_naming_others_to_a_server),
        cmocka_unit_test(damaged_postcards_harm_neither_the_directory_nor_the_server),
        cmocka_unit_test(a_page_of_the_longest_names_still_fits_a_datagram),
        cmocka_unit_test(a_full_directory_admits_a_server_only_once_another_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
