#include "proto/secure/noise.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

/* In a pair, the first letter is the client's key and the second the server's. */
typedef enum Token {
    TOKEN_END,
    TOKEN_E,
    TOKEN_S,
    TOKEN_EE,
    TOKEN_ES,
    TOKEN_SE,
} Token;

static const Token PATTERN[NOISE_MESSAGES][5] = {
    {TOKEN_E},
    {TOKEN_E, TOKEN_EE, TOKEN_S, TOKEN_ES},
    {TOKEN_S, TOKEN_SE},
};

static const char PROTOCOL_NAME[] = "Noise_XX_25519_ChaChaPoly_SHA256";
static_assert(sizeof PROTOCOL_NAME - 1 == NOISE_HASH_BYTES, "so it needs no padding or hashing");

static void mix_hash(Noise *noise, Bytes data)
{
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, noise->hash, sizeof noise->hash);
    crypto_hash_sha256_update(&state, data.data, data.size);
    crypto_hash_sha256_final(&state, noise->hash);
}

/* HKDF with two outputs, which libsodium 1.0.18 lacks. `first` may be the chain. */
static void derive(const uint8_t *chain, Bytes material, uint8_t *first, uint8_t *second)
{
    uint8_t key[NOISE_HASH_BYTES];
    crypto_auth_hmacsha256(key, material.data, material.size, chain);

    uint8_t block[NOISE_HASH_BYTES + 1] = {1};
    crypto_auth_hmacsha256(first, block, 1, key);

    memcpy(block, first, NOISE_HASH_BYTES);
    block[NOISE_HASH_BYTES] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);

    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

static bool mix_secret(Noise *noise, Token pair)
{
    const bool own_is_static = pair == (noise->is_client ? TOKEN_SE : TOKEN_ES);
    const bool theirs_is_static = pair == (noise->is_client ? TOKEN_ES : TOKEN_SE);
    const KeyPair *own = own_is_static ? &noise->own : &noise->own_ephemeral;
    const PublicKey *theirs = theirs_is_static ? &noise->theirs : &noise->their_ephemeral;

    uint8_t shared[KEY_BYTES];
    if (crypto_scalarmult(shared, own->secret, theirs->bytes) != 0) {
        return false;
    }
    derive(noise->chain, (Bytes){shared, sizeof shared}, noise->chain, noise->key.bytes);
    sodium_memzero(shared, sizeof shared);
    noise->has_key = true;
    noise->nonce = 0;
    return true;
}

static size_t tag_size(const Noise *noise)
{
    return noise->has_key ? CIPHER_TAG_BYTES : 0;
}

static size_t write_plain(Noise *noise, Bytes field, uint8_t *out)
{
    memcpy(out, field.data, field.size);
    mix_hash(noise, field);
    return field.size;
}

/* Plain while there is no key yet. */
static size_t write_sealed(Noise *noise, Bytes field, uint8_t *out)
{
    if (!noise->has_key) {
        return write_plain(noise, field, out);
    }
    cipher_seal(&noise->key, noise->nonce++, (Bytes){noise->hash, sizeof noise->hash}, field, out);
    mix_hash(noise, (Bytes){out, field.size + CIPHER_TAG_BYTES});
    return field.size + CIPHER_TAG_BYTES;
}

/* Takes a field of this size off the front of `rest`. */
static bool read_field(Noise *noise, Bytes *rest, size_t size, bool is_sealed, uint8_t *out)
{
    if (size > rest->size) {
        return false;
    }
    const Bytes field = {rest->data, size};
    *rest = (Bytes){rest->data + size, rest->size - size};

    const Bytes hash = {noise->hash, sizeof noise->hash};
    if (!is_sealed) {
        memcpy(out, field.data, field.size);
    } else if (!cipher_open(&noise->key, noise->nonce++, hash, field, out)) {
        return false;
    }
    mix_hash(noise, field);
    return true;
}

Noise noise_start(bool is_client, const KeyPair *own, const KeyPair *ephemeral, Bytes prologue)
{
    Noise noise = {.is_client = is_client, .own = *own, .own_ephemeral = *ephemeral};
    memcpy(noise.hash, PROTOCOL_NAME, NOISE_HASH_BYTES);
    memcpy(noise.chain, PROTOCOL_NAME, NOISE_HASH_BYTES);
    mix_hash(&noise, prologue);
    return noise;
}

size_t noise_write(Noise *noise, Bytes payload, uint8_t *message)
{
    assert(noise->messages_done < NOISE_MESSAGES);
    const Bytes ephemeral = {noise->own_ephemeral.public.bytes, KEY_BYTES};
    const Bytes own = {noise->own.public.bytes, KEY_BYTES};

    size_t size = 0;
    for (const Token *token = PATTERN[noise->messages_done++]; *token != TOKEN_END; token++) {
        if (*token == TOKEN_E) {
            size += write_plain(noise, ephemeral, message + size);
        } else if (*token == TOKEN_S) {
            size += write_sealed(noise, own, message + size);
        } else if (!mix_secret(noise, *token)) {
            return 0;
        }
    }
    return size + write_sealed(noise, payload, message + size);
}

static bool read_token(Noise *noise, Token token, Bytes *rest)
{
    if (token == TOKEN_E) {
        return read_field(noise, rest, KEY_BYTES, false, noise->their_ephemeral.bytes);
    }
    if (token == TOKEN_S) {
        return read_field(noise, rest, KEY_BYTES + CIPHER_TAG_BYTES, true, noise->theirs.bytes);
    }
    return mix_secret(noise, token);
}

bool noise_read(Noise *noise, Bytes message, uint8_t *payload, size_t *payload_size)
{
    assert(noise->messages_done < NOISE_MESSAGES);
    for (const Token *token = PATTERN[noise->messages_done++]; *token != TOKEN_END; token++) {
        if (!read_token(noise, *token, &message)) {
            return false;
        }
    }

    const size_t sealed_size = message.size;
    if (!read_field(noise, &message, sealed_size, noise->has_key, payload)) {
        return false;
    }
    *payload_size = sealed_size - tag_size(noise);
    return true;
}

void noise_split(Noise *noise, CipherKey *sending, CipherKey *receiving)
{
    assert(noise->messages_done == NOISE_MESSAGES);
    CipherKey *clients = noise->is_client ? sending : receiving;
    CipherKey *servers = noise->is_client ? receiving : sending;
    derive(noise->chain, (Bytes){noise->hash, 0}, clients->bytes, servers->bytes);
    sodium_memzero(noise, sizeof *noise);
}
