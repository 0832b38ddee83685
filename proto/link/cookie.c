#include "proto/link/cookie.h"

#include <assert.h>
#include <enet/enet.h>
#include <sodium.h>
#include <string.h>

enum {
    MARK_BYTES = 8,
    TOKEN_BYTES = sizeof(uint64_t),
    COOKIE_AT = MARK_BYTES + TOKEN_BYTES,
};

static_assert(COOKIE_SECRET_BYTES == crypto_shorthash_KEYBYTES, "it keys that hash");

static const uint8_t KNOCK_MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'm', 'a', 'y', '?'};
static const uint8_t REPLY_MARK[MARK_BYTES] = {0xFF, 0xFF, 0xFF, 0xFF, 'y', 'e', 's', '!'};

uint32_t cookie_for(const CookieSecret *secret, Endpoint client, double now_s)
{
    const int64_t facts[] = {client.ip, client.port, (int64_t)(now_s / COOKIE_PERIOD_S)};
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)facts, sizeof facts, secret->bytes);

    uint32_t cookie = 0;
    memcpy(&cookie, hash, sizeof cookie);
    return cookie;
}

bool cookie_is_good(const CookieSecret *secret, Endpoint client, uint32_t cookie, double now_s)
{
    return cookie == cookie_for(secret, client, now_s) ||
           cookie == cookie_for(secret, client, now_s - COOKIE_PERIOD_S);
}

Knock knock_of(uint64_t token)
{
    Knock knock = {0};
    memcpy(knock.bytes, KNOCK_MARK, MARK_BYTES);
    memcpy(knock.bytes + MARK_BYTES, &token, TOKEN_BYTES);
    return knock;
}

bool knock_is_one(const uint8_t *bytes, size_t size)
{
    return size >= KNOCK_BYTES && memcmp(bytes, KNOCK_MARK, MARK_BYTES) == 0;
}

/* In network order, as ENet sends it back, so that a client can copy its bytes. */
Knock knock_reply(const uint8_t *knock, uint32_t cookie)
{
    const uint32_t sent = ENET_HOST_TO_NET_32(cookie);
    Knock reply;
    memcpy(reply.bytes, REPLY_MARK, MARK_BYTES);
    memcpy(reply.bytes + MARK_BYTES, knock + MARK_BYTES, TOKEN_BYTES);
    memcpy(reply.bytes + COOKIE_AT, &sent, sizeof sent);
    return reply;
}

bool knock_read_reply(const uint8_t *bytes, size_t size, uint64_t token, uint32_t *cookie)
{
    if (size < KNOCK_BYTES || memcmp(bytes, REPLY_MARK, MARK_BYTES) != 0 ||
        memcmp(bytes + MARK_BYTES, &token, TOKEN_BYTES) != 0) {
        return false;
    }

    uint32_t sent = 0;
    memcpy(&sent, bytes + COOKIE_AT, sizeof sent);
    *cookie = ENET_NET_TO_HOST_32(sent);
    return true;
}
