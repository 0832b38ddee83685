/* ChaCha20-Poly1305 as the Noise framework uses it. */
#ifndef PROTO_SECURE_CIPHER_H
#define PROTO_SECURE_CIPHER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CIPHER_KEY_BYTES = 32,
    CIPHER_TAG_BYTES = 16,
};

typedef struct CipherKey {
    uint8_t bytes[CIPHER_KEY_BYTES];
} CipherKey;

typedef struct Bytes {
    const uint8_t *data;
    size_t size;
} Bytes;

/* Writes `plain.size` + CIPHER_TAG_BYTES bytes. No nonce may be used twice with one key. */
void cipher_seal(const CipherKey *key, uint64_t nonce, Bytes context, Bytes plain, uint8_t *sealed);

/* Any bytes are safe. If they are genuine, writes `sealed.size` - CIPHER_TAG_BYTES bytes. */
bool cipher_open(const CipherKey *key, uint64_t nonce, Bytes context, Bytes sealed, uint8_t *plain);

#endif
