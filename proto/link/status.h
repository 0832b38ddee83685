/* Asking a server what it is playing, with no connection.
 *
 * Both datagrams begin FF FF FF FF, which ENet never does, then "ask?" or "ans!", then eight bytes
 * that the asker chose. The answer goes on with JSON, so that it reads the same whatever the
 * protocol of the game. The request is padded and the answer is never the larger, so a forged
 * sender gains nothing by it.
 */
#ifndef PROTO_LINK_STATUS_H
#define PROTO_LINK_STATUS_H

#include <stddef.h>

#include "common/world/name.h"
#include "proto/link/udp.h"
#include "proto/secure/keys.h"

enum {
    STATUS_BYTES = 512, /* of a request, and at most of an answer */
};

typedef struct ServerStatus {
    Name name;
    Name mode;
    Name map;
    int slots;
    int humans;
    int bots;
    int protocol;
    int rating; /* the mean of those who fly there, people if there are any */
    bool has_password;
    Fingerprint fingerprint; /* claimed: only a handshake proves it */
} ServerStatus;

typedef struct StatusJson {
    char text[STATUS_BYTES];
} StatusJson;

typedef struct StatusDatagram {
    uint8_t bytes[STATUS_BYTES];
    size_t size;
} StatusDatagram;

/* For a caller that adds keys of its own, and then deletes it. */
struct cJSON *status_object(const ServerStatus *status);

/* One line. Empty when memory runs out. */
StatusJson status_json(const ServerStatus *status);

StatusDatagram status_request(uint64_t token);

/* Any bytes are safe. */
bool status_is_request(const uint8_t *bytes, size_t size);

/* `request` has passed status_is_request. */
StatusDatagram status_answer(const uint8_t *request, const ServerStatus *status);

/* Any bytes are safe. False unless they answer the request with this token. */
bool status_read_answer(Bytes answer, uint64_t token, ServerStatus *status);

/* Any bytes are safe. For an asker with many tokens out: false unless they are marked as an answer.
 */
bool status_read_token(Bytes answer, uint64_t *token);

/* Asks until there is an answer or the time is up. */
bool status_query(const Address *server, double timeout_s, ServerStatus *status, Error *error);

#endif
