#include "tests/support/post.h"

#include <string.h>

#include "tests/support/testing.h"

static void drop_in(void *context, Endpoint to, Bytes datagram)
{
    const Postbox *box = context;
    Post *post = box->post;
    assert_in_range(post->count - post->taken, 0, POST_LETTERS_MAX - 1);
    assert_in_range(datagram.size, 1, ARRIVAL_BYTES_MAX);

    Posted *letter = &post->letters[post->count++ % POST_LETTERS_MAX];
    *letter = (Posted){to, {.sender = box->endpoint, .size = datagram.size}};
    memcpy(letter->arrival.bytes, datagram.data, datagram.size);
}

Mailbox postbox_mailbox(Postbox *box)
{
    return (Mailbox){box, drop_in};
}

bool post_take(Post *post, Posted *letter)
{
    if (post->taken == post->count) {
        return false;
    }
    *letter = post->letters[post->taken++ % POST_LETTERS_MAX];
    return true;
}

Endpoint endpoint_at(const char *ip, uint16_t port)
{
    Endpoint endpoint = {.port = port};
    assert_true(ip_parse(ip, &endpoint.ip));
    return endpoint;
}
