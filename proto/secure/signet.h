/* Lets a server show a directory that it holds a key. Only those two can make or check a
 * signature, as it rests on the secret that their key pairs share. */
#ifndef PROTO_SECURE_SIGNET_H
#define PROTO_SECURE_SIGNET_H

#include "proto/secure/cipher.h"
#include "proto/secure/keys.h"

enum {
    SIGNATURE_BYTES = 16,
};

typedef struct Signet {
    uint8_t bytes[KEY_BYTES];
} Signet;

/* Both sides get the same. False for a key that is none. */
bool signet_derive(const KeyPair *own, const PublicKey *other, Signet *signet);

void signet_sign(const Signet *signet, Bytes message, uint8_t signature[SIGNATURE_BYTES]);

/* Any bytes are safe. Whether they end in the signature of all before it. */
bool signet_verify(const Signet *signet, Bytes signed_message);

#endif
