#include "proto/secure/keys.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* Every use of libsodium begins with a key pair, so this is where it is started. */
static void start_sodium(void)
{
    if (sodium_init() < 0) {
        abort();
    }
}

static KeyText spell(const uint8_t bytes[KEY_BYTES])
{
    KeyText spelled;
    sodium_bin2hex(spelled.text, sizeof spelled.text, bytes, KEY_BYTES);
    return spelled;
}

static bool parse(const char *text, uint8_t bytes[KEY_BYTES])
{
    uint8_t read[KEY_BYTES];
    if (strlen(text) != KEY_DIGITS ||
        sodium_hex2bin(read, sizeof read, text, KEY_DIGITS, NULL, NULL, NULL) != 0) {
        return false;
    }
    memcpy(bytes, read, sizeof read);
    return true;
}

KeyPair key_pair_create(void)
{
    start_sodium();
    KeyPair keys;
    randombytes_buf(keys.secret, sizeof keys.secret);
    crypto_scalarmult_base(keys.public.bytes, keys.secret);
    return keys;
}

KeyText key_pair_text(const KeyPair *keys)
{
    return spell(keys->secret);
}

bool key_pair_parse(const char *text, KeyPair *keys)
{
    start_sodium();
    return parse(text, keys->secret) &&
           crypto_scalarmult_base(keys->public.bytes, keys->secret) == 0;
}

KeyText key_text(const PublicKey *key)
{
    return spell(key->bytes);
}

bool key_parse(const char *text, PublicKey *key)
{
    return parse(text, key->bytes);
}

bool keys_match(const PublicKey *a, const PublicKey *b)
{
    return memcmp(a->bytes, b->bytes, KEY_BYTES) == 0;
}

Fingerprint key_fingerprint(const PublicKey *key)
{
    Fingerprint fingerprint;
    memcpy(fingerprint.bytes, key->bytes, FINGERPRINT_BYTES);
    return fingerprint;
}

bool fingerprints_match(const Fingerprint *a, const Fingerprint *b)
{
    return memcmp(a->bytes, b->bytes, FINGERPRINT_BYTES) == 0;
}

KeyText fingerprint_text(const Fingerprint *fingerprint)
{
    KeyText spelled;
    sodium_bin2hex(spelled.text, sizeof spelled.text, fingerprint->bytes, FINGERPRINT_BYTES);
    return spelled;
}

bool fingerprint_parse(const char *digits, Fingerprint *fingerprint)
{
    return sodium_hex2bin(fingerprint->bytes, FINGERPRINT_BYTES, digits, FINGERPRINT_DIGITS, NULL,
                          NULL, NULL) == 0;
}

PilotTag key_tag(const PublicKey *key)
{
    PilotTag tag = 0;
    for (size_t i = 0; i < sizeof tag; i++) {
        tag = tag << 8 | key->bytes[i];
    }
    return tag;
}
