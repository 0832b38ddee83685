/* A client's link: gets a cookie, and connects with it. */
#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "proto/link/datagram.h"
#include "proto/link/link_parts.h"

#define KNOCK_INTERVAL_S 0.25

enum {
    WAITING_BYTES = 512 * 1024, /* received and not yet handed over */
};

/* Returns 1 to keep the datagram from ENet. */
static int screen(ENetHost *host, ENetEvent *event __attribute__((unused)))
{
    Link *link = link_of(host);
    Caller *caller = &link->caller;
    if (datagram_inspect(host->receivedData, host->receivedDataLength).kind == DATAGRAM_PEER) {
        return 0;
    }

    if (knock_read_reply(host->receivedData, host->receivedDataLength, caller->token,
                         &caller->cookie)) {
        caller->reach = REACH_SERVER;
    } else {
        link_pass_on_stray(link);
    }
    return 1;
}

void caller_note_failure(Link *link)
{
    if (errno == ECONNREFUSED && link->caller.reach == REACH_SILENCE) {
        link->caller.reach = REACH_NOBODY;
    }
}

void caller_advance(Link *link)
{
    Caller *caller = &link->caller;
    if (caller->server.port == 0) {
        return;
    }

    if (caller->reach == REACH_SERVER && !caller->has_used_cookie) {
        caller->has_used_cookie =
            enet_host_connect(link->host, &caller->server, CHANNEL_COUNT, caller->cookie) != NULL;
    } else if (caller->reach != REACH_SERVER &&
               link->now_s - caller->knocked_s >= KNOCK_INTERVAL_S) {
        caller->knocked_s = link->now_s;
        Knock knock = knock_of(caller->token);
        const ENetBuffer buffer = {.data = knock.bytes, .dataLength = sizeof knock.bytes};
        if (enet_socket_send(link->host->socket, &caller->server, &buffer, 1) < 0) {
            caller_note_failure(link);
        }
    }
}

Link *link_prepare(const KeyPair *keys, LinkHandler handler, Error *error)
{
    Link *link = link_create(1, keys, handler, error);
    if (link != NULL) {
        link->caller.knocked_s = -KNOCK_INTERVAL_S;
        randombytes_buf(&link->caller.token, sizeof link->caller.token);
        link->host->maximumWaitingData = WAITING_BYTES;
        link->host->intercept = screen;
    }
    return link;
}

bool link_call(Link *link, Endpoint server, Error *error)
{
    /* Only a connected socket is told that nothing listens at the other end. */
    link->caller.server = (ENetAddress){server.ip, server.port};
    if (enet_socket_connect(link->host->socket, &link->caller.server) != 0) {
        return error_set(error, "%s", strerror(errno));
    }
    link_flush(link);
    return true;
}

Link *link_dial(Endpoint server, const KeyPair *keys, LinkHandler handler, Error *error)
{
    Link *link = link_prepare(keys, handler, error);
    if (link != NULL && !link_call(link, server, error)) {
        link_destroy(link);
        return NULL;
    }
    return link;
}

Reach link_reach(const Link *link)
{
    return link->caller.reach;
}
