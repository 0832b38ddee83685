/* A network in memory, on which a test reads every datagram. */
#ifndef TESTS_SUPPORT_POST_H
#define TESTS_SUPPORT_POST_H

#include "proto/link/udp.h"

enum {
    POST_LETTERS_MAX = 512,
};

typedef struct Posted {
    Endpoint to;
    Arrival arrival;
} Posted;

/* All zero is empty. */
typedef struct Post {
    int taken;
    int count;
    Posted letters[POST_LETTERS_MAX];
} Post;

/* One socket on it. */
typedef struct Postbox {
    Post *post;
    Endpoint endpoint;
} Postbox;

Mailbox postbox_mailbox(Postbox *box);

/* The oldest. False when there is none. */
bool post_take(Post *post, Posted *letter);

Endpoint endpoint_at(const char *ip, uint16_t port);

#endif
