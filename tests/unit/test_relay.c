/* What the directory relays, for whom, and how much of it. */
#include "server/directory/relay.h"
#include "tests/support/net.h"
#include "tests/support/testing.h"

enum {
    PAYLOAD_BYTES = 972, /* a kilobyte with its headers */
};

static void send_payload(Net *net, Postbox *box)
{
    const uint8_t payload[PAYLOAD_BYTES] = {1};
    mailbox_send(postbox_mailbox(box), net->front.endpoint, (Bytes){payload, sizeof payload});
    net_deliver(net);
}

static int send_envelope(Net *net, Postbox *box, Ticket ticket)
{
    const uint8_t payload[PAYLOAD_BYTES] = {1};
    envelope_send(postbox_mailbox(box), net->front.endpoint, ticket,
                  (Bytes){payload, sizeof payload});
    return net_count_elsewhere(net);
}

TEST(the_relay_carries_nothing_until_both_have_asked_and_only_between_those_two)
{
    Net *net = net_create(1000);
    net->consents = false;
    assert_int_equal(net_ask_for_relay(net, &net->client, TICKET), CALL_RELAY_ASKED);
    send_payload(net, &net->client);
    assert_int_equal(net->bytes_relayed_to_server, 0);
    assert_int_equal(send_envelope(net, &net->game, TICKET), 0);

    net->consents = true;
    assert_int_equal(net_ask_for_relay(net, &net->client, TICKET), CALL_RELAYED);
    assert_true(endpoints_match(net->passage.client, net->client.endpoint));
    Postbox stranger = {&net->post, endpoint_at("198.51.100.9", 50000)};
    send_payload(net, &stranger);
    assert_int_equal(net->bytes_relayed_to_server, 0);
    assert_int_equal(send_envelope(net, &stranger, TICKET), 0);
    assert_int_equal(net_ask_for_relay(net, &stranger, TICKET), CALL_RELAY_FULL);

    send_payload(net, &net->client);
    assert_true(net->bytes_relayed_to_server > PAYLOAD_BYTES);
    assert_int_equal(send_envelope(net, &net->game, TICKET), 1);

    net_pass(net, CIRCUIT_LIFE_S + 1);
    assert_int_equal(send_envelope(net, &net->game, TICKET), 0);
    net_destroy(net);
}

TEST(the_relay_keeps_to_its_limit_and_a_flood_takes_only_its_own_share)
{
    Net *net = net_create(2 * CIRCUIT_KB_PER_S);
    Postbox others[] = {{&net->post, endpoint_at("198.51.100.4", 1)},
                        {&net->post, endpoint_at("198.51.100.5", 1)}};
    assert_int_equal(net_ask_for_relay(net, &net->client, TICKET), CALL_RELAYED);
    assert_int_equal(net_ask_for_relay(net, &others[0], TICKET + 1), CALL_RELAYED);
    assert_int_equal(net_ask_for_relay(net, &others[1], TICKET + 2), CALL_RELAY_FULL);

    int flooded_kb = 0;
    int modest_kb = 0;
    for (int step = 0; step < 90; step++) {
        for (int i = 0; i < 50; i++) {
            flooded_kb += send_envelope(net, &net->game, TICKET);
        }
        modest_kb += send_envelope(net, &net->game, TICKET + 1);
        net_pass(net, NET_STEP_S);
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
        assert_int_equal(net_ask_for_relay(net, &box, i),
                         i < CIRCUITS_PER_ADDRESS_MAX ? CALL_RELAYED : CALL_RELAY_FULL);
    }
    net_destroy(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_relay_carries_nothing_until_both_have_asked_and_only_between_those_two),
        cmocka_unit_test(the_relay_keeps_to_its_limit_and_a_flood_takes_only_its_own_share),
        cmocka_unit_test(one_address_gets_only_so_many_circuits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
