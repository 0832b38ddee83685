/* The handshake Noise_XX_25519_ChaChaPoly_SHA256, in which both sides prove their keys:
 *
 *     client -> e
 *     server <- e, ee, s, es
 *     client -> s, se
 */
#ifndef PROTO_SECURE_NOISE_H
#define PROTO_SECURE_NOISE_H

#include "proto/secure/cipher.h"
#include "proto/secure/keys.h"

enum {
    NOISE_MESSAGES = 3,
    NOISE_HASH_BYTES = 32,

    /* What the longest message, the second, adds to its payload. */
    NOISE_OVERHEAD_BYTES_MAX = 2 * KEY_BYTES + 2 * CIPHER_TAG_BYTES,
};

typedef struct Noise {
    bool is_client;
    int messages_done;
    KeyPair own;
    KeyPair own_ephemeral;
    PublicKey theirs; /* proven once the message that brings it has been read */
    PublicKey their_ephemeral;

    uint8_t hash[NOISE_HASH_BYTES]; /* of all that has been said */
    uint8_t chain[NOISE_HASH_BYTES];
    bool has_key;
    CipherKey key;
    uint64_t nonce;
} Noise;

/* The ephemeral pair must be fresh for each handshake. */
Noise noise_start(bool is_client, const KeyPair *own, const KeyPair *ephemeral, Bytes prologue);

/* Writes the next message and returns its size, or 0 if the other side's key is unusable. */
size_t noise_write(Noise *noise, Bytes payload, uint8_t *message);

/* Any bytes are safe. `payload` has room for the whole message. A failure ends the handshake. */
bool noise_read(Noise *noise, Bytes message, uint8_t *payload, size_t *payload_size);

/* After the last message: gives the keys of the connection, and wipes all others. */
void noise_split(Noise *noise, CipherKey *sending, CipherKey *receiving);

#endif
