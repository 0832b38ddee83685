#include "proto/secure/signet.h"

#include <sodium.h>
#include <string.h>

/* Keeps this use of a server's key apart from the handshake's. */
#define PURPOSE "Furball directory 1"

bool signet_derive(const KeyPair *own, const PublicKey *other, Signet *signet)
{
    uint8_t shared[crypto_scalarmult_BYTES];
    if (crypto_scalarmult(shared, own->secret, other->bytes) != 0) {
        return false;
    }

    /* Both keys go in, the lesser first, since several spellings of a key share one secret. */
    const bool is_own_first = memcmp(own->public.bytes, other->bytes, KEY_BYTES) < 0;
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, shared, sizeof shared, sizeof signet->bytes);
    crypto_generichash_update(&hash, (const uint8_t *)PURPOSE, strlen(PURPOSE));
    crypto_generichash_update(&hash, is_own_first ? own->public.bytes : other->bytes, KEY_BYTES);
    crypto_generichash_update(&hash, is_own_first ? other->bytes : own->public.bytes, KEY_BYTES);
    crypto_generichash_final(&hash, signet->bytes, sizeof signet->bytes);
    return true;
}

void signet_sign(const Signet *signet, Bytes message, uint8_t signature[SIGNATURE_BYTES])
{
    crypto_generichash(signature, SIGNATURE_BYTES, message.data, message.size, signet->bytes,
                       sizeof signet->bytes);
}

bool signet_verify(const Signet *signet, Bytes signed_message)
{
    if (signed_message.size < SIGNATURE_BYTES) {
        return false;
    }
    const Bytes message = {signed_message.data, signed_message.size - SIGNATURE_BYTES};
    uint8_t expected[SIGNATURE_BYTES];
    signet_sign(signet, message, expected);
    return sodium_memcmp(expected, message.data + message.size, SIGNATURE_BYTES) == 0;
}
