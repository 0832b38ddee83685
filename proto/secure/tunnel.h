/* One encrypted connection, at either end. Touches no socket.
 *
 * The handshake is an offer, an answer and a proof, on the reliable channel. The first two say
 * which versions of the protocol each side speaks, and the proof carries the password. */
#ifndef PROTO_SECURE_TUNNEL_H
#define PROTO_SECURE_TUNNEL_H

#include "proto/secure/noise.h"
#include "proto/secure/password.h"
#include "proto/wire/transport.h"

enum {
    COUNTER_BYTES = 4,
    SEALED_BYTES_MAX = COUNTER_BYTES + PACKET_BYTES_MAX + CIPHER_TAG_BYTES,

    /* A fast packet that this many newer ones have overtaken is dropped. */
    REPLAY_WINDOW = 64,
};

typedef struct Versions {
    uint16_t oldest;
    uint16_t newest;
} Versions;

#define OUR_VERSIONS ((Versions){PROTOCOL_VERSION_OLDEST, PROTOCOL_VERSION})

/* The other side, as far as the handshake has told. */
typedef struct Credentials {
    PublicKey key;
    Versions versions;
    uint16_t protocol; /* the newest that both speak, or 0 */
    Password password; /* what a client offered */
} Credentials;

typedef struct Parcel {
    size_t size;
    uint8_t bytes[SEALED_BYTES_MAX];
} Parcel;

/* All zero is a server's, before the offer. */
typedef struct Tunnel {
    Noise noise;
    Credentials other;
    bool is_open;
    CipherKey sending;
    CipherKey receiving;
    uint32_t sent[CHANNEL_COUNT];
    uint64_t expected[CHANNEL_COUNT]; /* one more than the newest counter received */
    uint64_t seen;                    /* of fast packets: bit 0 is the newest */
} Tunnel;

typedef enum Opening {
    OPENING_GENUINE,
    OPENING_DROPPED, /* altered or replayed */
    OPENING_BROKEN,  /* genuine, but a reliable packet before it has been dropped */
} Opening;

/* The steps of the handshake, in order. Any bytes are safe, and a failure ends it. `ephemeral` is a
 * fresh pair. After the answer both sides look at `other.protocol`, and the client at the key. */
void tunnel_offer(Tunnel *client, const KeyPair *own, const KeyPair *ephemeral, Versions versions,
                  Parcel *offer);
bool tunnel_answer(Tunnel *server, const KeyPair *own, const KeyPair *ephemeral, Versions versions,
                   Bytes offer, Parcel *answer);
bool tunnel_read_answer(Tunnel *client, Versions versions, Bytes answer);
bool tunnel_prove(Tunnel *client, const Password *password, Parcel *proof);
bool tunnel_read_proof(Tunnel *server, Bytes proof);

/* False once the channel's counter is used up, which takes years. */
bool tunnel_seal(Tunnel *tunnel, Packet plain, Parcel *sealed);

/* Any bytes are safe. */
Opening tunnel_open(Tunnel *tunnel, Packet sealed, Parcel *plain);

#endif
