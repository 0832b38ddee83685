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
    Caller *caller = &link_of(host)->caller;
    if (knock_read_reply(host->receivedData, host->receivedDataLength, caller->token,
                         &caller->cookie)) {
        caller->reach = REACH_SERVER;
    }
    return datagram_inspect(host->receivedData, host->receivedDataLength).kind != DATAGRAM_PEER;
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

Link *link_dial(Endpoint server, const KeyPair *keys, LinkHandler handler, Error *error)
{
    Link *link = link_create(1, keys, handler, error);
    if (link == NULL) {
        return NULL;
    }

    /* Only a connected socket is told that nothing listens at the other end. */
    link->caller = (Caller){.server = {server.ip, server.port}, .knocked_s = -KNOCK_INTERVAL_S};
    if (enet_socket_connect(link->host->socket, &link->caller.server) != 0) {
        error_set(error, "%s", strerror(errno));
        link_destroy(link);
        return NULL;
    }

    randombytes_buf(&link->caller.token, sizeof link->caller.token);
    link->host->maximumWaitingData = WAITING_BYTES;
    link->host->intercept = screen;
    link_flush(link);
    return link;
}

Reach link_reach(const Link *link)
{
    return link->caller.reach;
}
