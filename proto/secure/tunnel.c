#include "proto/secure/tunnel.h"

#include <assert.h>
#include <string.h>

#include "proto/wire/wire.h"

enum {
    VERSIONS_BYTES = 4,

    /* Padded, so that the answer is not the larger. */
    OFFER_PAYLOAD_BYTES = NOISE_OVERHEAD_BYTES_MAX + VERSIONS_BYTES - KEY_BYTES,
};

static const uint8_t PROLOGUE[] = {'F', 'u', 'r', 'b', 'a', 'l', 'l'};

static void wire_versions(Wire *wire, Versions *versions)
{
    wire_u16(wire, &versions->oldest, 0, UINT16_MAX);
    wire_u16(wire, &versions->newest, 0, UINT16_MAX);
}

static size_t write_versions(Tunnel *tunnel, Versions versions, size_t padded_size,
                             uint8_t *message)
{
    uint8_t payload[OFFER_PAYLOAD_BYTES] = {0};
    Wire wire = wire_writer(payload, sizeof payload);
    wire_versions(&wire, &versions);
    return noise_write(&tunnel->noise, (Bytes){payload, padded_size}, message);
}

/* What follows the part that this version knows is left for later ones to use. */
static bool read_payload(Tunnel *tunnel, Bytes message, size_t size_min, Parcel *payload)
{
    return message.size <= sizeof payload->bytes &&
           noise_read(&tunnel->noise, message, payload->bytes, &payload->size) &&
           payload->size >= size_min;
}

static bool read_versions(Tunnel *tunnel, Versions ours, Bytes message, size_t size_min)
{
    Parcel payload;
    if (!read_payload(tunnel, message, size_min, &payload)) {
        return false;
    }

    Versions *theirs = &tunnel->other.versions;
    Wire wire = wire_reader(payload.bytes, payload.size);
    wire_versions(&wire, theirs);

    const uint16_t newest = ours.newest < theirs->newest ? ours.newest : theirs->newest;
    tunnel->other.protocol = newest >= ours.oldest && newest >= theirs->oldest ? newest : 0;
    return true;
}

static void open_up(Tunnel *tunnel)
{
    tunnel->other.key = tunnel->noise.theirs;
    noise_split(&tunnel->noise, &tunnel->sending, &tunnel->receiving);
    tunnel->is_open = true;
}

void tunnel_offer(Tunnel *client, const KeyPair *own, const KeyPair *ephemeral, Versions versions,
                  Parcel *offer)
{
    *client = (Tunnel){0};
    client->noise = noise_start(true, own, ephemeral, (Bytes){PROLOGUE, sizeof PROLOGUE});
    offer->size = write_versions(client, versions, OFFER_PAYLOAD_BYTES, offer->bytes);
}

bool tunnel_answer(Tunnel *server, const KeyPair *own, const KeyPair *ephemeral, Versions versions,
                   Bytes offer, Parcel *answer)
{
    server->noise = noise_start(false, own, ephemeral, (Bytes){PROLOGUE, sizeof PROLOGUE});
    if (!read_versions(server, versions, offer, OFFER_PAYLOAD_BYTES)) {
        return false;
    }
    answer->size = write_versions(server, versions, VERSIONS_BYTES, answer->bytes);
    return answer->size > 0;
}

bool tunnel_read_answer(Tunnel *client, Versions versions, Bytes answer)
{
    if (!read_versions(client, versions, answer, VERSIONS_BYTES)) {
        return false;
    }
    client->other.key = client->noise.theirs;
    return true;
}

bool tunnel_prove(Tunnel *client, const Password *password, Parcel *proof)
{
    const Bytes payload = {(const uint8_t *)password->text, sizeof password->text};
    proof->size = noise_write(&client->noise, payload, proof->bytes);
    if (proof->size > 0) {
        open_up(client);
    }
    return client->is_open;
}

bool tunnel_read_proof(Tunnel *server, Bytes proof)
{
    Parcel payload;
    if (server->other.protocol == 0 || !read_payload(server, proof, sizeof(Password), &payload)) {
        return false;
    }
    memcpy(server->other.password.text, payload.bytes, PASSWORD_BYTES_MAX);
    open_up(server);
    return true;
}

static uint64_t nonce_of(Channel channel, uint32_t counter)
{
    return (uint64_t)channel << 32 | counter;
}

bool tunnel_seal(Tunnel *tunnel, Packet plain, Parcel *sealed)
{
    assert(tunnel->is_open && plain.size <= PACKET_BYTES_MAX);
    uint32_t counter = tunnel->sent[plain.channel];
    if (counter == UINT32_MAX) {
        return false;
    }
    tunnel->sent[plain.channel]++;

    Wire wire = wire_writer(sealed->bytes, COUNTER_BYTES);
    wire_u32(&wire, &counter);
    cipher_seal(&tunnel->sending, nonce_of(plain.channel, counter), (Bytes){0},
                (Bytes){plain.bytes, plain.size}, sealed->bytes + COUNTER_BYTES);
    sealed->size = COUNTER_BYTES + plain.size + CIPHER_TAG_BYTES;
    return true;
}

static Opening accept_reliable(Tunnel *tunnel, uint32_t counter)
{
    uint64_t *expected = &tunnel->expected[CHANNEL_RELIABLE];
    if (counter != *expected) {
        return counter < *expected ? OPENING_DROPPED : OPENING_BROKEN;
    }
    (*expected)++;
    return OPENING_GENUINE;
}

static Opening accept_fast(Tunnel *tunnel, uint32_t counter)
{
    uint64_t *expected = &tunnel->expected[CHANNEL_FAST];
    if (counter >= *expected) {
        const uint64_t advance = counter - *expected + 1;
        tunnel->seen = advance < REPLAY_WINDOW ? tunnel->seen << advance : 0;
        *expected += advance;
    }

    const uint64_t age = *expected - 1 - counter;
    if (age >= REPLAY_WINDOW || (tunnel->seen >> age & 1) != 0) {
        return OPENING_DROPPED;
    }
    tunnel->seen |= UINT64_C(1) << age;
    return OPENING_GENUINE;
}

Opening tunnel_open(Tunnel *tunnel, Packet sealed, Parcel *plain)
{
    if (!tunnel->is_open || sealed.size <= COUNTER_BYTES + CIPHER_TAG_BYTES ||
        sealed.size > SEALED_BYTES_MAX) {
        return OPENING_DROPPED;
    }

    uint32_t counter = 0;
    Wire wire = wire_reader(sealed.bytes, COUNTER_BYTES);
    wire_u32(&wire, &counter);
    const Bytes body = {sealed.bytes + COUNTER_BYTES, sealed.size - COUNTER_BYTES};
    if (!cipher_open(&tunnel->receiving, nonce_of(sealed.channel, counter), (Bytes){0}, body,
                     plain->bytes)) {
        return OPENING_DROPPED;
    }

    plain->size = body.size - CIPHER_TAG_BYTES;
    return sealed.channel == CHANNEL_RELIABLE ? accept_reliable(tunnel, counter)
                                              : accept_fast(tunnel, counter);
}
