/* What a pilot is told when there is no way to a server. */
#include "proto/meeting/pathfinder.h"
#include "server/directory/relay.h"
#include "tests/support/net.h"
#include "tests/support/testing.h"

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
        net_pass(net, frame_s);
        for (Posted letter; post_take(&net->elsewhere, &letter);) {
            pathfinder_hear(pathfinder, letter.arrival.sender, arrival_bytes(&letter.arrival));
        }
    }
    const Error why = pathfinder_trouble(pathfinder);
    pathfinder_destroy(pathfinder);
    return why;
}

TEST(a_pilot_is_told_that_the_relay_is_full)
{
    Net *net = net_create(CIRCUIT_KB_PER_S);
    Postbox other = {&net->post, endpoint_at("198.51.100.4", 1)};
    assert_int_equal(net_ask_for_relay(net, &other, TICKET), CALL_RELAYED);
    assert_contains(seek_in_vain(net, NET_STEP_S).text, "the directory's relay is full");
    net_destroy(net);
}

TEST(routers_are_not_blamed_for_a_server_that_has_died_and_is_still_listed)
{
    Net *net = net_create(1000);
    net->is_server_up = false;
    net->consents = false;
    assert_contains(seek_in_vain(net, NET_STEP_S).text, "it may just have stopped");
    net_destroy(net);
}

TEST(slow_frames_are_not_taken_for_a_silent_directory)
{
    Net *net = net_create(0);
    assert_contains(seek_in_vain(net, 5).text, "relay is switched off");
    net_destroy(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_is_told_that_the_relay_is_full),
        cmocka_unit_test(routers_are_not_blamed_for_a_server_that_has_died_and_is_still_listed),
        cmocka_unit_test(slow_frames_are_not_taken_for_a_silent_directory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
