/* A server's link: listens, and decides which datagrams ENet gets to see. */
#include <sodium.h>
#include <stdlib.h>

#include "proto/link/datagram.h"
#include "proto/link/link_parts.h"

#define CONNECTS_PER_S 2.0 /* of one address, once it has had its fill */
#define FLOOD_LINGERS_S 1.0

enum {
    WAITING_BYTES = 32 * 1024, /* received of one peer and not yet handed over */
    SPARE_PEERS = 4,
};

static const Rate PEER_DATAGRAMS = {LINK_DATAGRAMS_PER_S_MAX, LINK_DATAGRAMS_PER_S_MAX};

/* An honest client dials each time from a fresh port. */
static const Rate PORT_CONNECTS = {.burst = 2, .per_s = 0.2};

/* More than this is a flood. */
static const Rate STRANGERS = {.burst = 100, .per_s = 2000};

static Endpoint sender_of(const Link *link)
{
    return conduits_origin(link, link->host->receivedAddress);
}

static void reply(Link *link, const uint8_t *bytes, size_t size)
{
    mailbox_send(link_mailbox(link), endpoint_of(link->host->receivedAddress),
                 (Bytes){bytes, size});
}

static void answer_query(Link *link)
{
    const ServerStatus status = link->handler.describe(link->handler.context);
    const StatusDatagram answer = status_answer(link->host->receivedData, &status);
    reply(link, answer.bytes, answer.size);
}

static void answer_knock(Link *link)
{
    const uint32_t cookie = cookie_for(&link->door->secret, sender_of(link), link->now_s);
    const Knock answer = knock_reply(link->host->receivedData, cookie);
    reply(link, answer.bytes, sizeof answer.bytes);
}

/* The sender is checked first, so that nobody can use up another's allowance. */
static bool is_from_peer_within_rate(Link *link, uint16_t peer)
{
    const ENetHost *host = link->host;
    return peer < host->peerCount && host->peers[peer].state != ENET_PEER_STATE_DISCONNECTED &&
           host->peers[peer].address.host == host->receivedAddress.host &&
           host->peers[peer].address.port == host->receivedAddress.port &&
           meter_spend(&link->slots[peer].datagrams, PEER_DATAGRAMS, link->now_s);
}

static bool may_connect(Link *link, uint32_t cookie)
{
    Door *door = link->door;
    const Endpoint sender = sender_of(link);
    const uint64_t address_and_port = (uint64_t)sender.port << 32 | sender.ip;
    if (!cookie_is_good(&door->secret, sender, cookie, link->now_s) ||
        !meter_spend(meters_find(&door->connects, address_and_port), PORT_CONNECTS, link->now_s)) {
        return false;
    }

    /* Twice the limit lets a whole household get the password wrong once. */
    const Rate rate = {2 * (door->peers_per_address + SPARE_PEERS), CONNECTS_PER_S};
    return ip_is_loopback(sender.ip) ||
           meter_spend(meters_find(&door->connects, sender.ip), rate, link->now_s);
}

/* So that unfinished handshakes cannot keep a newcomer out, the oldest gives way. */
static void free_a_peer(Link *link)
{
    ENetPeer *oldest = NULL;
    double oldest_s = link->now_s;
    for (size_t id = 0; id < link->host->peerCount; id++) {
        ENetPeer *peer = &link->host->peers[id];
        const Slot *slot = &link->slots[id];
        if (peer->state == ENET_PEER_STATE_DISCONNECTED) {
            return;
        }
        if (slot->state != SLOT_OPEN && slot->stalled_id == peer->connectID &&
            slot->stalled_since_s < oldest_s) {
            oldest = peer;
            oldest_s = slot->stalled_since_s;
        }
    }
    if (oldest != NULL) {
        link_drop(link, oldest->incomingPeerID);
    }
}

/* ENet is shown only the peers up to the last in use: see link_poll. */
static void make_room_for_sender(Link *link)
{
    ENetHost *host = link->host;
    if (host->peerCount < PEERS_MAX) {
        host->peerCount++;
    } else {
        free_a_peer(link);
    }

    const bool is_spared = ip_is_loopback(host->receivedAddress.host);
    host->duplicatePeers =
        is_spared ? PEERS_MAX : (size_t)link->door->peers_per_address + SPARE_PEERS;
}

/* Returns 1 to keep the datagram from ENet. */
static int screen(ENetHost *host, ENetEvent *event __attribute__((unused)))
{
    Link *link = link_of(host);
    conduits_unwrap(link);
    const Datagram datagram = datagram_inspect(host->receivedData, host->receivedDataLength);
    if (datagram.kind == DATAGRAM_PEER && is_from_peer_within_rate(link, datagram.peer)) {
        return 0;
    }

    if (!meter_spend(&link->door->strangers, STRANGERS, link->now_s)) {
        link->door->flooded_until_s = link->now_s + FLOOD_LINGERS_S;
    }

    if (datagram.kind == DATAGRAM_CONNECT && may_connect(link, datagram.cookie)) {
        make_room_for_sender(link);
        return 0;
    }
    if (datagram.kind == DATAGRAM_QUERY) {
        answer_query(link);
    } else if (datagram.kind == DATAGRAM_KNOCK) {
        answer_knock(link);
    } else if (!link_pass_on_stray(link)) {
        link->traffic.datagrams_refused++;
    }
    return 1;
}

static bool bind_to(ENetHost *host, Endpoint endpoint, Error *error)
{
    if (!udp_bind(host->socket, endpoint, error)) {
        return false;
    }
    enet_socket_get_address(host->socket, &host->address);
    udp_enlarge(host->socket);
    return true;
}

Link *link_listen(Endpoint endpoint, const KeyPair *keys, LinkHandler handler, Error *error)
{
    Link *link = link_create(PEERS_MAX, keys, handler, error);
    if (link == NULL) {
        return NULL;
    }

    Door *door = calloc(1, sizeof *door);
    link->door = door;
    if (door == NULL) {
        error_set(error, "out of memory");
    }
    if (door == NULL || !bind_to(link->host, endpoint, error)) {
        link_destroy(link);
        return NULL;
    }

    randombytes_buf(&door->secret, sizeof door->secret);
    randombytes_buf(&door->connects.salt, sizeof door->connects.salt);
    door->peers_per_address = PEERS_MAX;
    link->host->maximumWaitingData = WAITING_BYTES;
    link->host->intercept = screen;
    return link;
}

void link_limit_addresses(Link *link, int peers_per_address)
{
    link->door->peers_per_address = peers_per_address;
}

bool link_is_flooded(const Link *link)
{
    return link->now_s < link->door->flooded_until_s;
}

Endpoint link_endpoint(const Link *link)
{
    return endpoint_of(link->host->address);
}
