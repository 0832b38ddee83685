/* The handshake and the seals, with no network. tests/process/test_secrecy.py sets them against
 * another implementation of Noise. */
#include <sodium.h>
#include <string.h>

#include "proto/secure/tunnel.h"
#include "tests/support/testing.h"

typedef struct Ends {
    Tunnel client;
    Tunnel server;
    Parcel said[NOISE_MESSAGES];
} Ends;

static const Password PASSWORD = {"swordfish"};

static KeyPair pair_of(char digit)
{
    KeyText text = {0};
    memset(text.text, digit, KEY_DIGITS);
    KeyPair keys;
    assert_true(key_pair_parse(text.text, &keys));
    return keys;
}

/* With one bit flipped, unless the message is another. */
static Bytes carried(Ends *ends, int message, int damaged_message, size_t damaged_byte)
{
    Parcel *parcel = &ends->said[message];
    if (message == damaged_message) {
        parcel->bytes[damaged_byte % parcel->size] ^= 1;
    }
    return (Bytes){parcel->bytes, parcel->size};
}

static bool shake_hands(Ends *ends, Versions clients, Versions servers, int damaged, size_t byte)
{
    const KeyPair keys[] = {pair_of('1'), pair_of('2'), pair_of('3'), pair_of('4')};
    *ends = (Ends){0};
    tunnel_offer(&ends->client, &keys[0], &keys[1], clients, &ends->said[0]);
    return tunnel_answer(&ends->server, &keys[2], &keys[3], servers,
                         carried(ends, 0, damaged, byte), &ends->said[1]) &&
           tunnel_read_answer(&ends->client, clients, carried(ends, 1, damaged, byte)) &&
           tunnel_prove(&ends->client, &PASSWORD, &ends->said[2]) &&
           tunnel_read_proof(&ends->server, carried(ends, 2, damaged, byte));
}

static Ends open_ends(void)
{
    Ends ends;
    assert_true(shake_hands(&ends, (Versions){1, 1}, (Versions){1, 1}, -1, 0));
    return ends;
}

static Parcel sealed_by(Tunnel *tunnel, Channel channel)
{
    Parcel sealed;
    assert_true(tunnel_seal(tunnel, (Packet){channel, (const uint8_t *)"hello", 5}, &sealed));
    return sealed;
}

static Opening opened_by(Tunnel *tunnel, Channel channel, const Parcel *sealed)
{
    Parcel plain;
    const Opening opening =
        tunnel_open(tunnel, (Packet){channel, sealed->bytes, sealed->size}, &plain);
    if (opening == OPENING_GENUINE) {
        assert_int_equal(plain.size, 5);
        assert_memory_equal(plain.bytes, "hello", 5);
    }
    return opening;
}

TEST(each_side_learns_the_others_key_and_the_server_the_password)
{
    const Ends ends = open_ends();
    const KeyPair client = pair_of('1');
    const KeyPair server = pair_of('3');
    assert_true(keys_match(&ends.server.other.key, &client.public));
    assert_true(keys_match(&ends.client.other.key, &server.public));
    assert_true(passwords_match(&ends.server.other.password, &PASSWORD));
    assert_true(ends.said[1].size <= ends.said[0].size);
}

TEST(both_sides_settle_on_the_newest_version_that_both_speak)
{
    const struct {
        Versions client;
        Versions server;
        int protocol;
    } cases[] = {
        {{1, 1}, {1, 7}, 1}, {{2, 9}, {1, 4}, 4}, {{1, 1}, {2, 3}, 0}, {{5, 6}, {1, 4}, 0}};

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        Ends ends;
        const bool is_open = shake_hands(&ends, cases[i].client, cases[i].server, -1, 0);
        assert_int_equal(is_open, cases[i].protocol != 0);
        assert_int_equal(ends.client.other.protocol, cases[i].protocol);
        assert_int_equal(ends.server.other.protocol, cases[i].protocol);
    }
}

TEST(a_flipped_bit_in_any_message_ends_the_handshake)
{
    for (int message = 0; message < NOISE_MESSAGES; message++) {
        for (size_t byte = 0; byte < 200; byte += 7) {
            Ends ends;
            assert_false(shake_hands(&ends, (Versions){0, 1}, (Versions){1, 1}, message, byte));
        }
    }
}

TEST(an_offer_that_is_short_or_has_a_useless_key_gets_no_answer)
{
    const KeyPair keys = pair_of('1');
    const Ends ends = open_ends();
    const uint8_t zeros[SEALED_BYTES_MAX + 1] = {0};
    const Bytes offers[] = {{ends.said[0].bytes, ends.said[0].size - 1},
                            {zeros, 0},
                            {zeros, 100},
                            {zeros, sizeof zeros}};

    for (size_t i = 0; i < sizeof offers / sizeof offers[0]; i++) {
        Tunnel server = {0};
        Parcel answer;
        assert_false(tunnel_answer(&server, &keys, &keys, OUR_VERSIONS, offers[i], &answer));
    }
}

TEST(a_packet_that_is_altered_cut_reflected_or_on_the_other_channel_is_dropped)
{
    Ends ends = open_ends();
    const Parcel sealed = sealed_by(&ends.client, CHANNEL_FAST);
    for (size_t at = 0; at < sealed.size; at++) {
        Parcel forged = sealed;
        forged.bytes[at] ^= 0x10;
        assert_int_equal(opened_by(&ends.server, CHANNEL_FAST, &forged), OPENING_DROPPED);
        forged = sealed;
        forged.size = at;
        assert_int_equal(opened_by(&ends.server, CHANNEL_FAST, &forged), OPENING_DROPPED);
    }
    assert_int_equal(opened_by(&ends.client, CHANNEL_FAST, &sealed), OPENING_DROPPED);
    assert_int_equal(opened_by(&ends.server, CHANNEL_RELIABLE, &sealed), OPENING_DROPPED);
    assert_int_equal(opened_by(&ends.server, CHANNEL_FAST, &sealed), OPENING_GENUINE);
}

TEST(fast_packets_open_once_each_in_any_order_within_the_window)
{
    Ends ends = open_ends();
    Parcel sealed[REPLAY_WINDOW + 1];
    for (int i = 0; i <= REPLAY_WINDOW; i++) {
        sealed[i] = sealed_by(&ends.server, CHANNEL_FAST);
    }
    for (int i = REPLAY_WINDOW; i > 0; i--) {
        assert_int_equal(opened_by(&ends.client, CHANNEL_FAST, &sealed[i]), OPENING_GENUINE);
    }
    for (int i = 0; i <= REPLAY_WINDOW; i++) {
        assert_int_equal(opened_by(&ends.client, CHANNEL_FAST, &sealed[i]), OPENING_DROPPED);
    }
}

TEST(a_reliable_packet_opens_once_and_a_gap_breaks_the_connection)
{
    Ends ends = open_ends();
    Parcel sealed[3];
    for (int i = 0; i < 3; i++) {
        sealed[i] = sealed_by(&ends.client, CHANNEL_RELIABLE);
    }
    assert_int_equal(opened_by(&ends.server, CHANNEL_RELIABLE, &sealed[0]), OPENING_GENUINE);
    assert_int_equal(opened_by(&ends.server, CHANNEL_RELIABLE, &sealed[0]), OPENING_DROPPED);
    assert_int_equal(opened_by(&ends.server, CHANNEL_RELIABLE, &sealed[2]), OPENING_BROKEN);
}

TEST(no_counter_is_used_twice)
{
    Ends ends = open_ends();
    ends.client.sent[CHANNEL_FAST] = UINT32_MAX - 1;
    Parcel sealed = sealed_by(&ends.client, CHANNEL_FAST);
    assert_int_equal(opened_by(&ends.server, CHANNEL_FAST, &sealed), OPENING_GENUINE);
    assert_false(tunnel_seal(&ends.client, (Packet){CHANNEL_FAST, sealed.bytes, 1}, &sealed));
}

/* If this fails, no released client can connect. */
TEST(the_bytes_of_version_1_stay_as_they_are)
{
    Ends ends = open_ends();
    const Parcel parcels[] = {ends.said[0], ends.said[1], ends.said[2],
                              sealed_by(&ends.client, CHANNEL_RELIABLE),
                              sealed_by(&ends.server, CHANNEL_FAST)};
    crypto_hash_sha256_state hash;
    crypto_hash_sha256_init(&hash);
    for (size_t i = 0; i < sizeof parcels / sizeof parcels[0]; i++) {
        crypto_hash_sha256_update(&hash, parcels[i].bytes, parcels[i].size);
    }

    PublicKey digest;
    crypto_hash_sha256_final(&hash, digest.bytes);
    assert_string_equal(key_text(&digest).text,
                        "6d0d5d1f1444b9aa8b60f09b2787335dbea8a78a3ee47358b15f6f533530bed1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_side_learns_the_others_key_and_the_server_the_password),
        cmocka_unit_test(both_sides_settle_on_the_newest_version_that_both_speak),
        cmocka_unit_test(a_flipped_bit_in_any_message_ends_the_handshake),
        cmocka_unit_test(an_offer_that_is_short_or_has_a_useless_key_gets_no_answer),
        cmocka_unit_test(a_packet_that_is_altered_cut_reflected_or_on_the_other_channel_is_dropped),
        cmocka_unit_test(fast_packets_open_once_each_in_any_order_within_the_window),
        cmocka_unit_test(a_reliable_packet_opens_once_and_a_gap_breaks_the_connection),
        cmocka_unit_test(no_counter_is_used_twice),
        cmocka_unit_test(the_bytes_of_version_1_stay_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
