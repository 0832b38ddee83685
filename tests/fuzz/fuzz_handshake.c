/* Each message of the handshake and the packets after it: as raw bytes, and as what somebody with a
 * key of their own might put inside. */
#include <string.h>

#include "proto/secure/tunnel.h"
#include "tests/fuzz/fuzz.h"

typedef enum Verb {
    VERB_OFFER,
    VERB_ANSWER,
    VERB_PROOF,
    VERB_PACKET,
    VERB_COUNT,
} Verb;

/* The rest of a step's first byte. */
enum {
    IS_GENUINE = 0x80,
    ON_FAST_CHANNEL = 0x40,
    VERB_BITS = 0x3F,
};

/* An honest handshake, with both ends kept as they were before each message. */
typedef struct Handshake {
    KeyPair keys;
    Noise writers[NOISE_MESSAGES];
    Tunnel readers[NOISE_MESSAGES];
    Tunnel client;
    Tunnel server;
} Handshake;

static Bytes bytes_of(const Parcel *parcel)
{
    return (Bytes){parcel->bytes, parcel->size};
}

static void shake_hands(Handshake *shake)
{
    const KeyPair *keys = &shake->keys;
    const Bytes prologue = {(const uint8_t *)"Furball", strlen("Furball")};
    Parcel offer;
    Parcel answer;
    Parcel proof;
    key_pair_parse("00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff",
                   &shake->keys);

    shake->writers[VERB_OFFER] = noise_start(true, keys, keys, prologue);
    tunnel_offer(&shake->client, keys, keys, OUR_VERSIONS, &offer);

    shake->writers[VERB_ANSWER] = noise_start(false, keys, keys, prologue);
    assert_true(
        noise_read(&shake->writers[VERB_ANSWER], bytes_of(&offer), answer.bytes, &answer.size));
    shake->readers[VERB_ANSWER] = shake->client;
    assert_true(tunnel_answer(&shake->server, keys, keys, OUR_VERSIONS, bytes_of(&offer), &answer));
    assert_true(tunnel_read_answer(&shake->client, OUR_VERSIONS, bytes_of(&answer)));

    shake->writers[VERB_PROOF] = shake->client.noise;
    shake->readers[VERB_PROOF] = shake->server;
    assert_true(tunnel_prove(&shake->client, &(Password){0}, &proof));
    assert_true(tunnel_read_proof(&shake->server, bytes_of(&proof)));
}

static void hear_message(const Handshake *shake, Verb verb, Step step)
{
    Parcel wrapped;
    Bytes message = step.bytes;
    if (step.verb & IS_GENUINE && message.size <= SEALED_BYTES_MAX - NOISE_OVERHEAD_BYTES_MAX) {
        Noise writer = shake->writers[verb];
        wrapped.size = noise_write(&writer, message, wrapped.bytes);
        message = bytes_of(&wrapped);
    }

    Tunnel reader = shake->readers[verb];
    Parcel answer;
    if (verb == VERB_ANSWER) {
        tunnel_read_answer(&reader, OUR_VERSIONS, message);
    } else if (verb == VERB_PROOF) {
        tunnel_read_proof(&reader, message);
    } else if (tunnel_answer(&reader, &shake->keys, &shake->keys, OUR_VERSIONS, message, &answer)) {
        assert_true(answer.size <= message.size);
    }
    assert_in_range(reader.other.protocol, 0, PROTOCOL_VERSION);
    assert_non_null(memchr(reader.other.password.text, '\0', sizeof(Password)));
}

/* A genuine packet begins with the counter that it is to have. */
static void hear_packet(Handshake *shake, Step step)
{
    const Channel channel = step.verb & ON_FAST_CHANNEL ? CHANNEL_FAST : CHANNEL_RELIABLE;
    const Bytes bytes = step.bytes;
    Parcel plain;
    if ((step.verb & IS_GENUINE) == 0 || bytes.size < COUNTER_BYTES ||
        bytes.size > PACKET_BYTES_MAX) {
        const Packet forged = {channel, bytes.data, bytes.size};
        assert_int_equal(tunnel_open(&shake->server, forged, &plain), OPENING_DROPPED);
        return;
    }

    Parcel sealed;
    memcpy(&shake->client.sent[channel], bytes.data, COUNTER_BYTES);
    if (tunnel_seal(&shake->client, (Packet){channel, bytes.data, bytes.size}, &sealed)) {
        const Packet genuine = {channel, sealed.bytes, sealed.size};
        if (tunnel_open(&shake->server, genuine, &plain) == OPENING_GENUINE) {
            assert_memory_equal(plain.bytes, bytes.data, bytes.size);
        }
        assert_int_not_equal(tunnel_open(&shake->server, genuine, &plain), OPENING_GENUINE);
    }
}

void fuzz_play(Script *script)
{
    static Handshake honest;
    if (!honest.server.is_open) {
        shake_hands(&honest);
    }

    Handshake shake = honest;
    for (Step step; script_next(script, &step);) {
        const Verb verb = (step.verb & VERB_BITS) % VERB_COUNT;
        if (verb == VERB_PACKET) {
            hear_packet(&shake, step);
        } else {
            hear_message(&shake, verb, step);
        }
    }
}

void fuzz_sow(void)
{
    const uint8_t payload[sizeof(Password)] = {1, 0, 1, 0};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        sow(verb, (Bytes){payload, sizeof payload});
        sow(verb | IS_GENUINE, (Bytes){payload, sizeof payload});
    }
}
