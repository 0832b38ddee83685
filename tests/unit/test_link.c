/* Real sockets on loopback. Where a test needs a client that misbehaves, it uses ENet bare. */
#include <enet/enet.h>
#include <string.h>

#include "common/sys/clock.h"
#include "proto/link/cookie.h"
#include "proto/link/datagram.h"
#include "proto/link/link.h"
#include "tests/support/testing.h"

#define PATIENCE_S 30.0

/* Runs both ends until the condition holds. */
#define PUMP_UNTIL(pair, condition)                                                                \
    for (const double until_s = clock_now_s() + PATIENCE_S; !(condition); pump(pair)) {            \
        assert_true(clock_now_s() < until_s);                                                      \
    }

typedef struct End {
    Link *link;
    PeerId peer;
    int connects;
    int disconnects;
    int packets[CHANNEL_COUNT];
    size_t last_size;
    uint8_t last[PACKET_BYTES_MAX];
} End;

typedef struct Pair {
    End server;
    End client;
    ENetHost *bare; /* in place of the client */
} Pair;

static void on_event(void *context, LinkEvent event)
{
    End *end = context;
    end->peer = event.peer;
    if (event.kind == LINK_ANSWERED) {
        link_prove(end->link, &(Password){0});
    }
    end->connects += event.kind == LINK_CONNECTED;
    end->disconnects += event.kind == LINK_DISCONNECTED;
    if (event.kind == LINK_PACKET) {
        end->packets[event.packet.channel]++;
        end->last_size = event.packet.size;
        memcpy(end->last, event.packet.bytes, event.packet.size);
    }
}

static void pump(Pair *pair)
{
    if (pair->client.link != NULL) {
        link_poll(pair->client.link);
        link_flush(pair->client.link);
    }
    ENetEvent event;
    if (pair->bare != NULL) {
        enet_host_service(pair->bare, &event, 0);
    }
    link_wait(pair->server.link, 0.001);
    link_poll(pair->server.link);
}

static void listen_on_loopback(Pair *pair)
{
    *pair = (Pair){0};
    Endpoint endpoint = {0};
    assert_true(ip_parse("127.0.0.1", &endpoint.ip));
    Error error;
    const KeyPair keys = key_pair_create();
    const LinkHandler handler = {.context = &pair->server, .on_event = on_event};
    pair->server.link = link_listen(endpoint, &keys, handler, &error);
    assert_non_null(pair->server.link);
    link_limit_addresses(pair->server.link, 1);
}

static Link *dial(const Pair *pair, End *client)
{
    Error error;
    const LinkHandler handler = {.context = client, .on_event = on_event};
    const KeyPair keys = key_pair_create();
    client->link = link_dial(link_endpoint(pair->server.link), &keys, handler, &error);
    return client->link;
}

static void connect_pair(Pair *pair)
{
    listen_on_loopback(pair);
    pair->client.link = dial(pair, &pair->client);
    PUMP_UNTIL(pair, pair->server.connects == 1 && pair->client.connects == 1);
}

static uint32_t cookie_of(const Pair *pair, const ENetHost *bare)
{
    const Endpoint server = link_endpoint(pair->server.link);
    Knock knock = knock_of(1);
    ENetBuffer buffer = {.data = knock.bytes, .dataLength = sizeof knock.bytes};
    enet_socket_send(bare->socket, &(ENetAddress){server.ip, server.port}, &buffer, 1);
    link_wait(pair->server.link, PATIENCE_S);
    link_poll(pair->server.link);

    uint32_t cookie = 0;
    assert_int_equal(enet_socket_receive(bare->socket, NULL, &buffer, 1), sizeof knock.bytes);
    assert_true(knock_read_reply(knock.bytes, sizeof knock.bytes, 1, &cookie));
    return cookie;
}

/* The server has read the connect when this returns. */
static ENetHost *dial_bare(const Pair *pair, uint32_t mtu, uint32_t cookie_error)
{
    const Endpoint server = link_endpoint(pair->server.link);
    ENetHost *bare = enet_host_create(NULL, 1, CHANNEL_COUNT, 0, 0);
    bare->peers[0].mtu = mtu;
    enet_host_connect(bare, &(ENetAddress){server.ip, server.port}, CHANNEL_COUNT,
                      cookie_of(pair, bare) ^ cookie_error);
    enet_host_flush(bare);
    link_wait(pair->server.link, PATIENCE_S);
    link_poll(pair->server.link);
    return bare;
}

static void close_pair(Pair *pair)
{
    enet_host_destroy(pair->bare);
    link_destroy(pair->client.link);
    link_destroy(pair->server.link);
}

static void send_filled(const End *from, Channel channel, size_t size, uint8_t fill)
{
    uint8_t bytes[PACKET_BYTES_MAX];
    memset(bytes, fill, size);
    const Transport transport = link_transport(from->link);
    transport.send(transport.context, from->peer, (Packet){channel, bytes, size});
}

static void send_raw(const Pair *pair, size_t size)
{
    uint8_t zeros[8000] = {0};
    const ENetBuffer buffer = {.data = zeros, .dataLength = size};
    const int sent =
        enet_socket_send(pair->bare->socket, &pair->bare->peers[0].address, &buffer, 1);
    assert_int_equal(sent, size);
}

TEST(the_largest_packet_crosses_each_channel_both_ways)
{
    Pair pair;
    connect_pair(&pair);
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        send_filled(&pair.client, channel, PACKET_BYTES_MAX, 7);
        send_filled(&pair.server, channel, PACKET_BYTES_MAX, 9);
        PUMP_UNTIL(&pair, pair.server.packets[channel] == 1 && pair.client.packets[channel] == 1);
        assert_int_equal(pair.server.last_size, PACKET_BYTES_MAX);
        assert_int_equal(pair.server.last[PACKET_BYTES_MAX - 1], 7);
        assert_int_equal(pair.client.last[PACKET_BYTES_MAX - 1], 9);
    }
    close_pair(&pair);
}

TEST(closing_delivers_what_was_sent_and_tells_only_the_other_side)
{
    Pair pair;
    connect_pair(&pair);
    send_filled(&pair.server, CHANNEL_RELIABLE, 10, 1);
    const Transport transport = link_transport(pair.server.link);
    transport.close(transport.context, pair.server.peer);

    PUMP_UNTIL(&pair, pair.client.disconnects == 1 && link_is_idle(pair.server.link));
    assert_int_equal(pair.client.packets[CHANNEL_RELIABLE], 1);
    assert_int_equal(pair.server.disconnects, 0);
    close_pair(&pair);
}

TEST(a_client_that_hangs_up_is_gone_at_the_next_poll)
{
    Pair pair;
    connect_pair(&pair);
    link_hang_up(pair.client.link);
    link_wait(pair.server.link, PATIENCE_S);
    link_poll(pair.server.link);
    assert_int_equal(pair.server.disconnects, 1);
    close_pair(&pair);
}

TEST(loopback_is_spared_the_limit_for_one_address)
{
    Pair pair;
    listen_on_loopback(&pair);
    Link *links[8];
    for (int i = 0; i < 8; i++) {
        links[i] = dial(&pair, &pair.client);
        PUMP_UNTIL(&pair, pair.server.connects == i + 1);
    }
    for (int i = 0; i < 7; i++) {
        link_destroy(links[i]);
    }
    close_pair(&pair);
}

TEST(a_peer_that_never_acknowledges_is_dropped_at_the_backlog_limit)
{
    Pair pair;
    connect_pair(&pair);

    /* The seal and ENet's own books count too, at some 170 bytes a packet. */
    const int inside = LINK_BACKLOG_BYTES_MAX / (PACKET_BYTES_MAX + 180);
    const int outside = LINK_BACKLOG_BYTES_MAX / (PACKET_BYTES_MAX + 140);
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < (round == 0 ? inside : outside - inside); i++) {
            send_filled(&pair.server, CHANNEL_RELIABLE, PACKET_BYTES_MAX, 1);
        }
        link_poll(pair.server.link);
        assert_int_equal(pair.server.disconnects, round);
    }
    close_pair(&pair);
}

TEST(what_a_peer_acknowledges_leaves_its_backlog)
{
    Pair pair;
    connect_pair(&pair);
    const int batch = 20;
    for (int sent = batch; sent * PACKET_BYTES_MAX < 2 * LINK_BACKLOG_BYTES_MAX; sent += batch) {
        for (int i = 0; i < batch; i++) {
            send_filled(&pair.server, CHANNEL_RELIABLE, PACKET_BYTES_MAX, 1);
        }
        PUMP_UNTIL(&pair, pair.client.packets[CHANNEL_RELIABLE] == sent);
    }
    assert_int_equal(pair.server.disconnects, 0);
    close_pair(&pair);
}

TEST(a_flooding_client_is_read_no_faster_than_its_allowance)
{
    Pair pair;
    const double began_s = clock_now_s();
    connect_pair(&pair);
    for (int i = 0; i < 10 * LINK_DATAGRAMS_PER_S_MAX; i++) {
        send_filled(&pair.client, CHANNEL_FAST, 10, 1);
        link_flush(pair.client.link);
        link_poll(pair.server.link);
    }
    const double allowed = (1 + clock_now_s() - began_s) * LINK_DATAGRAMS_PER_S_MAX + 1;
    assert_in_range(pair.server.packets[CHANNEL_FAST], LINK_DATAGRAMS_PER_S_MAX - 10, (int)allowed);
    close_pair(&pair);
}

TEST(a_connect_with_another_mtu_or_a_wrong_cookie_takes_no_slot)
{
    Pair pair;
    listen_on_loopback(&pair);
    enet_host_destroy(dial_bare(&pair, ENET_PROTOCOL_MINIMUM_MTU, 0));
    enet_host_destroy(dial_bare(&pair, LINK_MTU, 1));
    assert_true(link_is_idle(pair.server.link));
    assert_int_equal(link_traffic(pair.server.link).datagrams_refused, 2);
    close_pair(&pair);
}

TEST(a_cookie_is_good_only_at_its_address_and_for_a_while)
{
    const CookieSecret secret = {{1}};
    const uint32_t cookie = cookie_for(&secret, (Endpoint){7, 7}, 105);
    assert_true(cookie_is_good(&secret, (Endpoint){7, 7}, cookie, 105 + COOKIE_PERIOD_S));
    assert_false(cookie_is_good(&secret, (Endpoint){7, 7}, cookie, 105 + 2 * COOKIE_PERIOD_S));
    assert_false(cookie_is_good(&secret, (Endpoint){8, 7}, cookie, 105));
    assert_false(cookie_is_good(&secret, (Endpoint){7, 8}, cookie, 105));
    assert_false(cookie_is_good(&(CookieSecret){{2}}, (Endpoint){7, 7}, cookie, 105));
}

TEST(a_handshake_left_half_done_gives_its_slot_back)
{
    Pair pair;
    listen_on_loopback(&pair);
    pair.bare = dial_bare(&pair, LINK_MTU, 0);
    assert_false(link_is_idle(pair.server.link));
    PUMP_UNTIL(&pair, link_is_idle(pair.server.link));
    assert_int_equal(pair.server.connects + pair.server.disconnects, 0);
    close_pair(&pair);
}

TEST(half_done_handshakes_in_every_slot_give_way_to_a_newcomer_and_displace_nobody)
{
    Pair pair;
    connect_pair(&pair);
    ENetHost *squatters[PEERS_MAX + 1];
    for (int i = 0; i <= PEERS_MAX; i++) {
        squatters[i] = dial_bare(&pair, LINK_MTU, 0);
    }

    /* Each has been answered, the last two included. */
    for (int i = 0; i <= PEERS_MAX; i++) {
        enet_uint8 reply[LINK_MTU];
        ENetBuffer buffer = {.data = reply, .dataLength = sizeof reply};
        assert_true(enet_socket_receive(squatters[i]->socket, NULL, &buffer, 1) > 0);
        enet_host_destroy(squatters[i]);
    }
    assert_int_equal(pair.server.disconnects, 0);
    close_pair(&pair);
}

TEST(a_client_learns_that_nothing_listens)
{
    Pair pair;
    listen_on_loopback(&pair);
    const Endpoint endpoint = link_endpoint(pair.server.link);
    link_destroy(pair.server.link);

    const KeyPair keys = key_pair_create();
    Link *link = link_dial(endpoint, &keys, (LinkHandler){0}, &(Error){0});
    link_poll(link);
    assert_int_equal(link_reach(link), REACH_NOBODY);
    link_destroy(link);
}

TEST(fragments_and_empty_or_oversized_datagrams_are_refused_and_hide_nothing_behind_them)
{
    Pair pair;
    connect_pair(&pair);
    pair.bare = dial_bare(&pair, LINK_MTU, 0);
    ENetPeer *server = &pair.bare->peers[0];
    PUMP_UNTIL(&pair, server->state == ENET_PEER_STATE_CONNECTED);

    /* Thinking the path narrow, the client splits a packet that would be allowed whole. */
    const uint8_t bytes[PACKET_BYTES_MAX] = {0};
    server->mtu = ENET_PROTOCOL_MINIMUM_MTU;
    enet_peer_send(server, CHANNEL_FAST,
                   enet_packet_create(bytes, sizeof bytes, ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT));
    enet_host_flush(pair.bare);
    send_raw(&pair, 0);
    send_raw(&pair, 8000);
    send_filled(&pair.client, CHANNEL_FAST, 5, 1);

    PUMP_UNTIL(&pair, pair.server.last_size == 5);
    assert_true(link_traffic(pair.server.link).datagrams_refused >= 2);
    assert_int_equal(pair.server.disconnects, 0);
    close_pair(&pair);
}

TEST(a_server_opens_only_so_many_passages_and_each_only_once)
{
    Pair pair;
    listen_on_loopback(&pair);
    for (Ticket ticket = 0; ticket <= LINK_PASSAGES_MAX; ticket++) {
        assert_int_equal(link_open_passage(pair.server.link, (Passage){.ticket = ticket}),
                         ticket < LINK_PASSAGES_MAX);
    }
    assert_true(link_open_passage(pair.server.link, (Passage){.ticket = 0}));
    assert_int_equal(link_passage_count(pair.server.link), LINK_PASSAGES_MAX);
    close_pair(&pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_packet_crosses_each_channel_both_ways),
        cmocka_unit_test(closing_delivers_what_was_sent_and_tells_only_the_other_side),
        cmocka_unit_test(a_client_that_hangs_up_is_gone_at_the_next_poll),
        cmocka_unit_test(loopback_is_spared_the_limit_for_one_address),
        cmocka_unit_test(a_peer_that_never_acknowledges_is_dropped_at_the_backlog_limit),
        cmocka_unit_test(what_a_peer_acknowledges_leaves_its_backlog),
        cmocka_unit_test(a_flooding_client_is_read_no_faster_than_its_allowance),
        cmocka_unit_test(a_connect_with_another_mtu_or_a_wrong_cookie_takes_no_slot),
        cmocka_unit_test(a_cookie_is_good_only_at_its_address_and_for_a_while),
        cmocka_unit_test(a_handshake_left_half_done_gives_its_slot_back),
        cmocka_unit_test(
            half_done_handshakes_in_every_slot_give_way_to_a_newcomer_and_displace_nobody),
        cmocka_unit_test(a_server_opens_only_so_many_passages_and_each_only_once),
        cmocka_unit_test(a_client_learns_that_nothing_listens),
        cmocka_unit_test(
            fragments_and_empty_or_oversized_datagrams_are_refused_and_hide_nothing_behind_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
