/* A pilot or a server is an X25519 key pair, and is known by its public half. */
#ifndef PROTO_SECURE_KEYS_H
#define PROTO_SECURE_KEYS_H

#include <stdint.h>

#include "common/sys/error.h"
#include "common/world/standing.h"

/* For messages about a refused key. */
#define KEY_RULE "64 hexadecimal digits"

enum {
    KEY_BYTES = 32,
    KEY_DIGITS = 2 * KEY_BYTES,
    FINGERPRINT_BYTES = 16,
    FINGERPRINT_DIGITS = 2 * FINGERPRINT_BYTES,
};

typedef struct PublicKey {
    uint8_t bytes[KEY_BYTES];
} PublicKey;

/* The first half of a key: short enough for a link, and too long to forge. */
typedef struct Fingerprint {
    uint8_t bytes[FINGERPRINT_BYTES];
} Fingerprint;

typedef struct KeyPair {
    PublicKey public;
    uint8_t secret[KEY_BYTES];
} KeyPair;

typedef struct KeyText {
    char text[KEY_DIGITS + 1];
} KeyText;

KeyPair key_pair_create(void);

/* The secret half as text, which belongs in no log, and the pair that such a text gives. */
KeyText key_pair_text(const KeyPair *keys);
bool key_pair_parse(const char *text, KeyPair *keys);

/* Lower-case hexadecimal. Parsing takes either case, and leaves the key alone if it fails. */
KeyText key_text(const PublicKey *key);
bool key_parse(const char *text, PublicKey *key);

bool keys_match(const PublicKey *a, const PublicKey *b);

Fingerprint key_fingerprint(const PublicKey *key);
bool fingerprints_match(const Fingerprint *a, const Fingerprint *b);

/* As the key's own text begins. Parsing reads FINGERPRINT_DIGITS bytes, if it gets that far. */
KeyText fingerprint_text(const Fingerprint *fingerprint);
bool fingerprint_parse(const char *digits, Fingerprint *fingerprint);

/* The key's first eight digits. */
PilotTag key_tag(const PublicKey *key);

#endif
