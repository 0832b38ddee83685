/* Whether to go on with a server that has answered, before it learns our key or the password. */
#ifndef CLIENT_CONNECTION_TRUST_H
#define CLIENT_CONNECTION_TRUST_H

#include "proto/link/address.h"
#include "proto/secure/tunnel.h"

typedef struct Trust {
    const char *pins; /* the folder of servers' keys, or NULL to keep none */
    bool has_key;     /* the server must have this key, which then replaces its pin */
    PublicKey key;
    bool has_fingerprint; /* of an invite, which stands in for a pin */
    Fingerprint fingerprint;
} Trust;

typedef enum Verdict {
    VERDICT_TRUSTED,
    VERDICT_KEY_CHANGED, /* since it was pinned */
    VERDICT_REFUSED,
} Verdict;

/* Pins a server that is new. Says why, unless it is trusted. */
Verdict trust_judge(const Trust *trust, const Address *server, const Credentials *credentials,
                    Error *why);

#endif
