/* What a hostile directory can make a server send. */
#include "tests/support/net.h"
#include "tests/support/testing.h"

TEST(a_directory_gets_only_so_many_heartbeats_for_its_cookies)
{
    Net *net = net_create(0);
    Postcard heartbeat;
    assert_true(postcard_read(arrival_bytes(&net->last_of_server.arrival), &heartbeat));
    net_pass(net, 3);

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

static int announce_visitor(Net *net, uint64_t token, const char *ip)
{
    Postcard card = {POSTCARD_VISITOR, .token = token, .visitor = {1, endpoint_at(ip, 53), false}};
    postcard_send(postbox_mailbox(&net->front), net->game.endpoint, &card, NULL);
    const size_t size = net->post.letters[(net->post.count - 1) % POST_LETTERS_MAX].arrival.size;
    const int count = net_count_elsewhere(net);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_directory_gets_only_so_many_heartbeats_for_its_cookies),
        cmocka_unit_test(a_hostile_directory_gains_nothing_by_naming_others_to_a_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
