#include "proto/secure/cipher.h"

#include <sodium.h>

typedef struct Nonce {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

/* Four zero bytes, then the number, least significant byte first. */
static Nonce nonce_of(uint64_t number)
{
    Nonce nonce = {0};
    for (size_t i = 0; i < sizeof number; i++) {
        nonce.bytes[sizeof nonce.bytes - sizeof number + i] = (uint8_t)(number >> 8 * i);
    }
    return nonce;
}

void cipher_seal(const CipherKey *key, uint64_t nonce, Bytes context, Bytes plain, uint8_t *sealed)
{
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain.data, plain.size, context.data,
                                              context.size, NULL, nonce_of(nonce).bytes,
                                              key->bytes);
}

bool cipher_open(const CipherKey *key, uint64_t nonce, Bytes context, Bytes sealed, uint8_t *plain)
{
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, sealed.data, sealed.size,
                                                     context.data, context.size,
                                                     nonce_of(nonce).bytes, key->bytes) == 0;
}
