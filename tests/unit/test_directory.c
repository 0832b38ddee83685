/* Whom the directory lists, and whom it answers. */
#include <string.h>

#include "common/world/rng.h"
#include "server/directory/roll.h"
#include "tests/support/net.h"
#include "tests/support/testing.h"

TEST(a_server_stays_listed_by_its_heartbeats_and_expires_without_them)
{
    Net *net = net_create(0);
    for (int minute = 0; minute < 10; minute++) {
        net_pass(net, 60);
        const ListPage page = net_first_page(net);
        assert_int_equal(page.count, 1);
        assert_true(page.entries[0].is_open);
    }
    assert_in_range(directory_figures(net->directory).heartbeats, 40, 55);

    net->is_server_up = false;
    net_pass(net, MEMBER_LIFE_S + 1);
    assert_int_equal(net_first_page(net).count, 0);
    net_destroy(net);
}

TEST(a_restarted_directory_has_the_server_back_by_its_next_heartbeat)
{
    Net *net = net_create(0);
    net_restart_directory(net);
    assert_int_equal(net_first_page(net).count, 0);
    net_pass(net, HEARTBEAT_INTERVAL_S);
    assert_string_equal(net_first_page(net).entries[0].status.name.text, "Den");
    net_destroy(net);
}

TEST(nobody_lists_moves_or_removes_a_server_without_its_key)
{
    Net *net = net_create(0);
    const Postcard cookie = net_get_cookie(net, &net->client);
    const KeyPair thief = key_pair_create();
    Signet signet;
    assert_true(signet_derive(&thief, &cookie.key, &signet));

    Postcard card = {POSTCARD_HEARTBEAT, cookie.cookie, .key = net->keys.public,
                     .heartbeat = {true, .status = net->advert.status}};
    net_exchange(net, &net->client, card, &signet);
    card.kind = POSTCARD_FAREWELL;
    net_exchange(net, &net->client, card, &signet);

    /* Nor can one who has overheard the server, and sends from its address. */
    const Posted overheard = net->last_of_server;
    assert_true(postcard_read(arrival_bytes(&overheard.arrival), &card));
    card.kind = POSTCARD_FAREWELL;
    net_exchange(net, &net->game, card, &signet);
    mailbox_send(postbox_mailbox(&net->client), overheard.to, arrival_bytes(&overheard.arrival));
    net_count_elsewhere(net);

    const ListPage page = net_first_page(net);
    assert_int_equal(page.count, 1);
    assert_true(endpoints_match(page.entries[0].endpoint, net->game.endpoint));
    net_destroy(net);
}

TEST(a_forged_sender_gets_one_reply_shorter_than_its_request_and_nothing_happens)
{
    Net *net = net_create(1000);
    const uint32_t own_cookie = net_get_cookie(net, &net->client).cookie;
    Postbox victim = {&net->post, endpoint_at("198.51.100.66", 53)};
    for (PostcardKind kind = 0; postcard_is_request(kind); kind++) {
        Postcard card = {kind, own_cookie, .key = net->keys.public};
        card.call.fingerprint =
            kind == POSTCARD_CALL ? key_fingerprint(&card.key) : (Fingerprint){0};
        postcard_send(postbox_mailbox(&victim), net->front.endpoint, &card,
                      kind <= POSTCARD_CONSENT ? &(Signet){0} : NULL);
        net_deliver(net);

        Posted reply;
        assert_true(post_take(&net->elsewhere, &reply));
        assert_in_range(reply.arrival.size, 1, REQUEST_BYTES_MIN - 1);
        assert_int_equal(net_count_elsewhere(net), 0);
    }
    assert_int_equal(directory_figures(net->directory).calls, 0);
    net_destroy(net);
}

TEST(a_public_port_is_listed_only_once_proven_and_is_tried_only_at_the_servers_own_address)
{
    Net *net = net_create(0);
    net->advert.public_port = 7777;
    net_pass(net, 2);

    Posted probe;
    assert_true(post_take(&net->elsewhere, &probe));
    assert_true(endpoints_match(probe.to, (Endpoint){net->game.endpoint.ip, 7777}));
    assert_int_equal(net_first_page(net).entries[0].endpoint.port, 27460);

    registrar_hear(net->registrar, probe.arrival.sender, arrival_bytes(&probe.arrival), net->now_s);
    net_deliver(net);
    assert_int_equal(net_first_page(net).entries[0].endpoint.port, 7777);
    net_destroy(net);
}

static int count_answers(Net *net, PostcardKind kind, int requests)
{
    const Postcard card = {kind, .cookie = net_get_cookie(net, &net->client).cookie};
    int answers = 0;
    for (int i = 0; i < requests; i++) {
        answers += net_exchange(net, &net->client, card, NULL).kind != POSTCARD_KIND_COUNT;
    }
    return answers;
}

TEST(one_address_gets_only_so_many_pages_and_calls)
{
    Net *net = net_create(0);
    assert_int_equal(count_answers(net, POSTCARD_PAGE_ASKED, 2100), 2000);
    assert_int_equal(count_answers(net, POSTCARD_CALL, 300), 200);
    net_pass(net, 1);
    assert_in_range(count_answers(net, POSTCARD_PAGE_ASKED, 300), 199, 200);
    assert_in_range(count_answers(net, POSTCARD_CALL, 300), 99, 100);
    net_destroy(net);
}

static int count_receipts(Net *net, int heartbeats, bool with_fresh_keys)
{
    const Postcard cookie = net_get_cookie(net, &net->client);
    KeyPair keys = key_pair_create();
    int receipts = 0;
    for (int i = 0; i < heartbeats; i++) {
        keys = with_fresh_keys ? key_pair_create() : keys;
        Signet signet;
        assert_true(signet_derive(&keys, &cookie.key, &signet));
        const Postcard card = {POSTCARD_HEARTBEAT, cookie.cookie, .key = keys.public};
        receipts += net_exchange(net, &net->client, card, &signet).kind == POSTCARD_RECEIPT;
    }
    return receipts;
}

/* It may have two servers, and gets the allowance of three. */
TEST(one_address_gets_only_so_many_signed_postcards_and_new_keys)
{
    Net *net = net_create(0);
    assert_int_equal(count_receipts(net, 3 * 32 + 1, false), 3 * 32);
    net_pass(net, 30);
    assert_int_equal(count_receipts(net, 3 * 2 + 1, true), 3 * 2);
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
        net_count_elsewhere(net);
    }
    net_pass(net, 2 * HEARTBEAT_INTERVAL_S);
    net_count_elsewhere(net);
    const ListPage page = net_first_page(net);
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
        cmocka_unit_test(one_address_gets_only_so_many_pages_and_calls),
        cmocka_unit_test(one_address_gets_only_so_many_signed_postcards_and_new_keys),
        cmocka_unit_test(damaged_postcards_harm_neither_the_directory_nor_the_server),
        cmocka_unit_test(a_page_of_the_longest_names_still_fits_a_datagram),
        cmocka_unit_test(a_full_directory_admits_a_server_only_once_another_has_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
