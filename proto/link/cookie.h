/* The exchange before a connection, in which a client shows that it hears at its address.
 *
 * The client knocks with FF FF FF FF, "may?", eight bytes of its choice and four zeros. The reply
 * is FF FF FF FF, "yes!", those eight bytes and a cookie, which the client then connects with. The
 * server keeps nothing of a knock: a cookie is a keyed hash of the address and the time. */
#ifndef PROTO_LINK_COOKIE_H
#define PROTO_LINK_COOKIE_H

#include <stddef.h>

#include "proto/link/address.h"

/* A cookie is good for between one and two of these. */
#define COOKIE_PERIOD_S 10.0

enum {
    KNOCK_BYTES = 20, /* and those of the reply */
    COOKIE_SECRET_BYTES = 16,
};

typedef struct CookieSecret {
    uint8_t bytes[COOKIE_SECRET_BYTES];
} CookieSecret;

typedef struct Knock {
    uint8_t bytes[KNOCK_BYTES];
} Knock;

uint32_t cookie_for(const CookieSecret *secret, Endpoint client, double now_s);
bool cookie_is_good(const CookieSecret *secret, Endpoint client, uint32_t cookie, double now_s);

Knock knock_of(uint64_t token);

/* Any bytes are safe. */
bool knock_is_one(const uint8_t *bytes, size_t size);

/* `knock` has passed knock_is_one. */
Knock knock_reply(const uint8_t *knock, uint32_t cookie);

/* Any bytes are safe. False unless they reply to the knock with this token. */
bool knock_read_reply(const uint8_t *bytes, size_t size, uint64_t token, uint32_t *cookie);

#endif
