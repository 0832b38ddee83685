/* A server's link and a client's on loopback. At any point of their handshake or after it, either
 * may send the other a raw datagram, or any packet on a channel of ENet's. */
#include <string.h>

#include "proto/link/cookie.h"
#include "proto/link/link_parts.h"
#include "tests/fuzz/fuzz.h"

typedef enum Verb {
    VERB_EXCHANGE,
    VERB_DATAGRAM,
    VERB_UNSEALED,
    VERB_SEALED,
    VERB_COUNT,
} Verb;

/* The rest of a step's first byte. */
enum {
    BY_SERVER = 0x80,
    ON_FAST_CHANNEL = 0x40,
    VERB_BITS = 0x3F,
};

enum {
    EXCHANGES_TO_CONNECT = 6,
    STEPS_MAX = 64,
};

typedef struct End {
    Link *link;
    bool is_connected;
} End;

static void on_event(void *context, LinkEvent event)
{
    End *end = context;
    if (event.kind == LINK_ANSWERED) {
        link_prove(end->link, &(Password){"sesame"});
    } else if (event.kind == LINK_PACKET) {
        assert_true(end->is_connected);
        assert_in_range(event.packet.size, 1, PACKET_BYTES_MAX);
    } else {
        end->is_connected = event.kind == LINK_CONNECTED;
    }
}

static ServerStatus describe(void *context __attribute__((unused)))
{
    return (ServerStatus){{"Den"}, {"ffa"}, {"open"}, .slots = 12};
}

static void send_unsealed(Link *link, Channel channel, Bytes bytes)
{
    Parcel parcel = {.size = bytes.size};
    memcpy(parcel.bytes, bytes.data, bytes.size);
    link_send_bytes(link, 0, channel, &parcel);
}

static void act(Link *link, Endpoint other, Step step)
{
    const Verb verb = (step.verb & VERB_BITS) % VERB_COUNT;
    const Channel channel = step.verb & ON_FAST_CHANNEL ? CHANNEL_FAST : CHANNEL_RELIABLE;
    const Bytes bytes = step.bytes;
    if (verb == VERB_DATAGRAM) {
        mailbox_send(link_mailbox(link), other, bytes);
    } else if (verb == VERB_UNSEALED && bytes.size <= SEALED_BYTES_MAX) {
        send_unsealed(link, channel, bytes);
    } else if (verb == VERB_SEALED && bytes.size > 0 && bytes.size <= PACKET_BYTES_MAX) {
        link_transport(link).send(link, 0, (Packet){channel, bytes.data, bytes.size});
    }
}

void fuzz_play(Script *script)
{
    KeyPair keys;
    key_pair_parse("00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff", &keys);

    End server = {0};
    End client = {0};
    server.link = link_listen((Endpoint){.ip = ip_loopback()}, &keys,
                              (LinkHandler){&server, on_event, .describe = describe}, &(Error){0});
    assert_non_null(server.link);
    const Endpoint server_at = link_endpoint(server.link);
    client.link =
        link_dial(server_at, &keys, (LinkHandler){&client, .on_event = on_event}, &(Error){0});
    assert_non_null(client.link);
    const Endpoint client_at = udp_endpoint(link_socket(client.link));

    Step step;
    for (int i = 0; i < STEPS_MAX && script_next(script, &step); i++) {
        const bool is_servers = (step.verb & BY_SERVER) != 0;
        act(is_servers ? server.link : client.link, is_servers ? client_at : server_at, step);
        link_flush(client.link);
        link_poll(server.link);
        link_flush(server.link);
        link_poll(client.link);
    }
    link_destroy(client.link);
    link_destroy(server.link);
}

static void sow_after(int exchanges, unsigned verb, Bytes bytes)
{
    FILE *seed = seed_open();
    for (int i = 0; i < exchanges; i++) {
        seed_add(seed, VERB_EXCHANGE, (Bytes){0});
    }
    seed_add(seed, verb, bytes);
    seed_add(seed, VERB_EXCHANGE, (Bytes){0});
    seed_close(seed);
}

void fuzz_sow(void)
{
    const uint8_t versions[68] = {1, 0, 1, 0};
    const uint8_t ping[] = {0x80, 0, 0, 0, 0x85, 0xFF, 0, 9};
    const uint8_t reliable[] = {0x80, 0, 0, 0, 0x86, 0, 0, 2, 0, 1, 'x'};
    const StatusDatagram query = status_request(1);

    for (int exchanges = 0; exchanges <= EXCHANGES_TO_CONNECT; exchanges++) {
        for (unsigned side = 0; side <= BY_SERVER; side += BY_SERVER) {
            sow_after(exchanges, side | VERB_DATAGRAM, (Bytes){ping, sizeof ping});
            sow_after(exchanges, side | VERB_DATAGRAM, (Bytes){reliable, sizeof reliable});
            for (Verb verb = VERB_UNSEALED; verb < VERB_COUNT; verb++) {
                sow_after(exchanges, side | verb, (Bytes){versions, sizeof versions});
            }
        }
    }
    sow_after(0, VERB_DATAGRAM, (Bytes){query.bytes, query.size});
    sow_after(0, VERB_DATAGRAM, (Bytes){knock_of(1).bytes, KNOCK_BYTES});
}
