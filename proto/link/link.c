/* What a server's link and a client's have in common: polling, sealing, sending and closing. */
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"
#include "proto/link/datagram.h"
#include "proto/link/link_parts.h"

#define POLL_BUDGET_S 0.008

/* ENet by itself holds a slot for half a minute after a handshake or a farewell has stalled. */
#define STALL_LIMIT_S 5.0

enum {
    TIMEOUT_MIN_MS = 5000,
    TIMEOUT_MAX_MS = 8000,
    PACKET_OVERHEAD_BYTES = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
    FAREWELL_REPEATS = 2,
};

/* ENet reads the wall clock, whose steps would time everybody out. */
static void set_clock(Link *link)
{
    link->now_s = clock_now_s();
    enet_time_set((enet_uint32)(uint64_t)(link->now_s * 1000));
}

/* ENet walks all its peers several times a tick, and gives a newcomer the first free one. So it is
 * shown only those up to the last in use, and one more when somebody asks to connect. */
static void hide_unused_peers(ENetHost *host)
{
    while (host->peerCount > 1 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
        host->peerCount--;
    }
}

Link *link_create(size_t peer_count, const KeyPair *keys, LinkHandler handler, Error *error)
{
    enet_initialize();
    Link *link = calloc(1, sizeof *link + peer_count * sizeof(Slot));
    ENetHost *host = link == NULL ? NULL : enet_host_create(NULL, peer_count, CHANNEL_COUNT, 0, 0);
    if (host == NULL) {
        error_set(error, "cannot open a socket: %s", strerror(errno));
        free(link);
        return NULL;
    }

    /* ENet allows broadcasts, which an address from a stranger must not become. */
    enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
    host->maximumPacketSize = SEALED_BYTES_MAX;
    host->mtu = LINK_MTU;
    host->peers[0].mtu = LINK_MTU; /* the one that a client asks for */
    host->peers[0].data = link;    /* a host has no such field, and resets spare this one */
    link->host = host;
    link->handler = handler;
    link->keys = *keys;
    return link;
}

Link *link_of(const ENetHost *host)
{
    return host->peers[0].data;
}

/* ENet's own farewell, which it would send only once. A half-open peer gets none. */
static void send_farewell(const ENetPeer *peer, int times)
{
    if (peer->state < ENET_PEER_STATE_CONNECTED || peer->state == ENET_PEER_STATE_ZOMBIE) {
        return;
    }

    const int session = peer->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
    enet_uint16 header = ENET_HOST_TO_NET_16((enet_uint16)(peer->outgoingPeerID | session));
    ENetProtocolDisconnect command = {
        .header.command = ENET_PROTOCOL_COMMAND_DISCONNECT | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
        .header.channelID = UINT8_MAX,
    };
    const ENetBuffer parts[] = {{.data = &header, .dataLength = sizeof header},
                                {.data = &command, .dataLength = sizeof command}};
    for (int i = 0; i < times; i++) {
        enet_socket_send(peer->host->socket, &peer->address, parts, 2);
    }
}

void link_hang_up(Link *link)
{
    set_clock(link);
    for (size_t id = 0; id < link->host->peerCount; id++) {
        ENetPeer *peer = &link->host->peers[id];
        send_farewell(peer, FAREWELL_REPEATS);
        enet_peer_disconnect_now(peer, 0);
        link->slots[id].state = SLOT_SHUT;
    }
}

void link_destroy(Link *link)
{
    if (link != NULL) {
        link_hang_up(link);
        conduits_close(link);
        enet_host_destroy(link->host);
        free(link->door);
        free(link);
    }
}

static bool is_open(const Link *link, PeerId peer)
{
    return peer < link->host->peerCount && link->slots[peer].state == SLOT_OPEN;
}

static void settle_backlog(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->backlog_bytes -= packet->dataLength + PACKET_OVERHEAD_BYTES;
}

void link_send_bytes(Link *link, PeerId peer, Channel channel, const Parcel *parcel)
{
    const bool reliable = channel == CHANNEL_RELIABLE;
    ENetPacket *sent =
        enet_packet_create(parcel->bytes, parcel->size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (sent == NULL) {
        return;
    }
    if (reliable) {
        link->slots[peer].backlog_bytes += parcel->size + PACKET_OVERHEAD_BYTES;
        sent->userData = &link->slots[peer];
        sent->freeCallback = settle_backlog;
    }
    if (enet_peer_send(&link->host->peers[peer], (enet_uint8)channel, sent) != 0) {
        enet_packet_destroy(sent);
    }
}

static void send_packet(void *context, PeerId peer, Packet packet)
{
    assert(packet.size > 0 && packet.size <= PACKET_BYTES_MAX);
    Link *link = context;
    if (!is_open(link, peer)) {
        return;
    }

    Parcel sealed;
    if (tunnel_seal(&link->slots[peer].tunnel, packet, &sealed)) {
        link_send_bytes(link, peer, packet.channel, &sealed);
    } else {
        link->slots[peer].is_worn_out = true;
    }
}

static void close_peer(void *context, PeerId peer)
{
    Link *link = context;
    if (is_open(link, peer)) {
        link->slots[peer].state = SLOT_SHUT;
        enet_peer_disconnect_later(&link->host->peers[peer], 0);
    }
}

Transport link_transport(Link *link)
{
    return (Transport){.context = link, .send = send_packet, .close = close_peer};
}

static void send_unsealed(void *context, Endpoint to, Bytes datagram)
{
    Link *link = context;
    udp_send(link->host->socket, to, datagram);
    link->traffic.bytes_sent += datagram.size;
}

Mailbox link_mailbox(Link *link)
{
    return (Mailbox){link, send_unsealed};
}

bool link_pass_on_stray(const Link *link)
{
    const ENetHost *host = link->host;
    return link->handler.on_stray != NULL &&
           link->handler.on_stray(link->handler.context, endpoint_of(host->receivedAddress),
                                  (Bytes){host->receivedData, host->receivedDataLength});
}

void link_emit(const Link *link, LinkEventKind kind, PeerId peer, Packet packet)
{
    link->handler.on_event(link->handler.context, (LinkEvent){kind, peer, packet});
}

static void lose_peer(Link *link, PeerId peer)
{
    Slot *slot = &link->slots[peer];
    const bool is_awaited = slot->state == SLOT_OPEN || slot->state == SLOT_AWAITS_ANSWER;
    slot->state = SLOT_SHUT;
    slot->stalled_since_s = 0;
    if (is_awaited) {
        link_emit(link, LINK_DISCONNECTED, peer, (Packet){0});
    }
}

void link_drop(Link *link, PeerId peer)
{
    /* Not enet_peer_disconnect_now, whose flush must not run while ENet is receiving. */
    send_farewell(&link->host->peers[peer], 1);
    enet_peer_reset(&link->host->peers[peer]);
    lose_peer(link, peer);
}

static void unseal(Link *link, PeerId peer, Packet sealed)
{
    Parcel plain;
    const Opening opening = tunnel_open(&link->slots[peer].tunnel, sealed, &plain);
    if (opening == OPENING_GENUINE) {
        link_emit(link, LINK_PACKET, peer, (Packet){sealed.channel, plain.bytes, plain.size});
    } else if (opening == OPENING_DROPPED) {
        link->traffic.packets_forged++;
    } else {
        link_drop(link, peer);
    }
}

static void receive(Link *link, PeerId peer, Packet packet)
{
    const SlotState state = link->slots[peer].state;
    if (state == SLOT_OPEN) {
        unseal(link, peer, packet);
    } else if (state != SLOT_SHUT && packet.channel == CHANNEL_RELIABLE) {
        handshake_continue(link, peer, (Bytes){packet.bytes, packet.size});
    }
}

static void dispatch(Link *link, const ENetEvent *event)
{
    const PeerId peer = event->peer->incomingPeerID;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        /* By default ENet drops most unreliable packets whenever the round trip grows. */
        enet_peer_throttle_configure(event->peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        enet_peer_timeout(event->peer, 0, TIMEOUT_MIN_MS, TIMEOUT_MAX_MS);
        handshake_begin(link, peer);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        ENetPacket *packet = event->packet;
        receive(link, peer, (Packet){event->channelID, packet->data, packet->dataLength});
        enet_packet_destroy(packet);
    } else {
        lose_peer(link, peer);
    }
}

static bool has_stalled(Link *link, PeerId id)
{
    Slot *slot = &link->slots[id];
    const ENetPeer *peer = &link->host->peers[id];
    if (slot->state == SLOT_OPEN) {
        return slot->backlog_bytes > LINK_BACKLOG_BYTES_MAX || slot->is_worn_out;
    }
    if (peer->state == ENET_PEER_STATE_DISCONNECTED) {
        slot->stalled_since_s = 0;
        return false;
    }
    if (slot->stalled_since_s == 0 || slot->stalled_id != peer->connectID) {
        slot->stalled_since_s = link->now_s;
        slot->stalled_id = peer->connectID;
    }
    return link->now_s - slot->stalled_since_s > STALL_LIMIT_S;
}

static bool await_datagram(const Link *link, double timeout_s)
{
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    const enet_uint32 timeout_ms = (enet_uint32)ceil(fmax(timeout_s, 0) * 1000);
    return enet_socket_wait(link->host->socket, &condition, timeout_ms) == 0 &&
           (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
}

/* ENet's own totals have only 32 bits. */
static void count_bytes(Link *link)
{
    link->traffic.bytes_received += link->host->totalReceivedData;
    link->traffic.bytes_sent += link->host->totalSentData;
    link->host->totalReceivedData = 0;
    link->host->totalSentData = 0;
}

void link_poll(Link *link)
{
    /* One service stops short at 256 datagrams, at a connect, and at an empty or oversized one,
     * which it calls an error. So only the socket can tell when all is read. */
    const double deadline_s = clock_now_s() + POLL_BUDGET_S;
    do {
        set_clock(link);
        ENetEvent event;
        errno = 0;
        const int result = enet_host_service(link->host, &event, 0);
        if (result > 0) {
            dispatch(link, &event);
        } else if (result < 0 && link->door == NULL) {
            caller_note_failure(link);
        }
        while (enet_host_check_events(link->host, &event) > 0) {
            dispatch(link, &event);
        }
    } while (await_datagram(link, 0) && clock_now_s() < deadline_s);

    for (size_t id = 0; id < link->host->peerCount; id++) {
        if (has_stalled(link, (PeerId)id)) {
            link_drop(link, (PeerId)id);
        }
    }
    hide_unused_peers(link->host);
    count_bytes(link);
}

void link_flush(Link *link)
{
    set_clock(link);
    if (link->door == NULL) {
        caller_advance(link);
    }
    enet_host_flush(link->host);
    if (link->door != NULL) {
        conduits_flush(link);
    }
}

void link_wait(Link *link, double timeout_s)
{
    await_datagram(link, timeout_s);
}

int link_socket(const Link *link)
{
    return link->host->socket;
}

bool link_is_idle(const Link *link)
{
    for (size_t id = 0; id < link->host->peerCount; id++) {
        if (link->host->peers[id].state != ENET_PEER_STATE_DISCONNECTED) {
            return false;
        }
    }
    return true;
}

Traffic link_traffic(const Link *link)
{
    return link->traffic;
}

const Credentials *link_credentials(const Link *link, PeerId peer)
{
    return &link->slots[peer].tunnel.other;
}

Endpoint link_peer_endpoint(const Link *link, PeerId peer)
{
    return conduits_origin(link, link->host->peers[peer].address);
}

bool link_ping_ms(const Link *link, PeerId peer, uint32_t *ping_ms)
{
    if (!is_open(link, peer)) {
        return false;
    }
    *ping_ms = link->host->peers[peer].roundTripTime;
    return true;
}
