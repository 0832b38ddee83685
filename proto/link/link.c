#include "proto/link/link.h"

#include <assert.h>
#include <enet/enet.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"
#include "proto/link/datagram.h"

#define POLL_BUDGET_S 0.008

/* ENet by itself holds a slot for half a minute after a handshake or a farewell has stalled. */
#define STALL_LIMIT_S 5.0

enum {
    TIMEOUT_MIN_MS = 5000,
    TIMEOUT_MAX_MS = 8000,
    SERVER_SOCKET_BYTES = 4 * 1024 * 1024, /* the kernel may grant less */
    SERVER_WAITING_BYTES = 32 * 1024,      /* received of one peer and not yet handed over */
    CLIENT_WAITING_BYTES = 512 * 1024,
    PACKET_OVERHEAD_BYTES = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
    FAREWELL_REPEATS = 2,
};

/* Our side of one of ENet's peers. */
typedef struct Slot {
    bool open;            /* the handler knows of it */
    size_t backlog_bytes; /* reliable, and not yet acknowledged */
    double stalled_since_s;
    enet_uint32 stalled_id; /* the connection to which that time belongs */
    double spent_until_s;   /* each datagram spends its share of a second */
} Slot;

struct Link {
    ENetHost *host;
    LinkHandler handler;
    size_t peers_per_address;
    double now_s;
    Slot slots[]; /* one for each peer that the host was made with */
};

/* ENet reads the wall clock, whose steps would time everybody out. */
static void set_clock(Link *link)
{
    link->now_s = clock_now_s();
    enet_time_set((enet_uint32)(uint64_t)(link->now_s * 1000));
}

static void answer_query(const Link *link)
{
    const ServerStatus status = link->handler.describe(link->handler.context);
    StatusDatagram answer = status_answer(link->host->receivedData, &status);
    const ENetBuffer buffer = {.data = answer.bytes, .dataLength = answer.size};
    enet_socket_send(link->host->socket, &link->host->receivedAddress, &buffer, 1);
}

/* The sender is checked first, so that nobody can use up another's allowance. */
static bool is_within_rate(Link *link, uint16_t peer)
{
    const ENetHost *host = link->host;
    if (peer >= host->peerCount || host->peers[peer].address.host != host->receivedAddress.host ||
        host->peers[peer].address.port != host->receivedAddress.port) {
        return false;
    }

    Slot *slot = &link->slots[peer];
    if (slot->spent_until_s >= link->now_s) {
        return false;
    }
    slot->spent_until_s =
        fmax(slot->spent_until_s, link->now_s - 1) + 1.0 / LINK_DATAGRAMS_PER_S_MAX;
    return true;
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

static void make_room_for_sender(const Link *link)
{
    ENetHost *host = link->host;
    if (host->peerCount < PEERS_MAX) {
        host->peerCount++;
    }
    host->duplicatePeers =
        ip_is_loopback(host->receivedAddress.host) ? PEERS_MAX : link->peers_per_address;
}

/* An intercept returns 1 to keep a datagram from ENet. */
static int screen_for_server(ENetHost *host, ENetEvent *event)
{
    (void)event;
    Link *link = host->peers[0].data;
    const Datagram datagram = datagram_inspect(host->receivedData, host->receivedDataLength);
    switch (datagram.kind) {
    case DATAGRAM_QUERY:
        answer_query(link);
        return 1;
    case DATAGRAM_CONNECT:
        make_room_for_sender(link);
        return 0;
    case DATAGRAM_PEER:
        return !is_within_rate(link, datagram.peer);
    case DATAGRAM_JUNK:
        break;
    }
    return 1;
}

static int screen_for_client(ENetHost *host, ENetEvent *event)
{
    (void)event;
    return datagram_inspect(host->receivedData, host->receivedDataLength).kind != DATAGRAM_PEER;
}

static Link *create(size_t peer_count, LinkHandler handler, Error *error)
{
    enet_initialize();
    Link *link = calloc(1, sizeof *link + peer_count * sizeof(Slot));
    ENetHost *host = link == NULL ? NULL : enet_host_create(NULL, peer_count, CHANNEL_COUNT, 0, 0);
    if (host == NULL) {
        error_set(error, "cannot open a socket: %s", strerror(errno));
        free(link);
        return NULL;
    }

    host->maximumPacketSize = PACKET_BYTES_MAX;
    host->mtu = LINK_MTU;
    host->peers[0].mtu = LINK_MTU; /* the one that a client asks for */
    host->peers[0].data = link;    /* a host has no such field, and resets spare this one */
    link->host = host;
    link->handler = handler;
    return link;
}

Link *link_listen(Endpoint endpoint, int peers_per_address, LinkHandler handler, Error *error)
{
    Link *link = create(PEERS_MAX, handler, error);
    if (link == NULL) {
        return NULL;
    }

    ENetHost *host = link->host;
    if (enet_socket_bind(host->socket, &(ENetAddress){endpoint.ip, endpoint.port}) != 0) {
        const int cause = errno;
        error_set(error, "cannot listen on UDP %s: %s", endpoint_text(endpoint).text,
                  cause == EADDRINUSE      ? "the port is already in use"
                  : cause == EADDRNOTAVAIL ? "this machine has no such address"
                                           : strerror(cause));
        link_destroy(link);
        return NULL;
    }

    enet_socket_get_address(host->socket, &host->address);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SERVER_SOCKET_BYTES);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SERVER_SOCKET_BYTES);
    host->maximumWaitingData = SERVER_WAITING_BYTES;
    host->intercept = screen_for_server;
    link->peers_per_address = (size_t)peers_per_address;
    return link;
}

Link *link_dial(Endpoint server, LinkHandler handler, Error *error)
{
    Link *link = create(1, handler, error);
    if (link == NULL) {
        return NULL;
    }

    link->host->maximumWaitingData = CLIENT_WAITING_BYTES;
    link->host->intercept = screen_for_client;
    const ENetAddress address = {.host = server.ip, .port = server.port};
    if (enet_host_connect(link->host, &address, CHANNEL_COUNT, 0) == NULL) {
        error_set(error, "out of memory");
        link_destroy(link);
        return NULL;
    }
    link_flush(link);
    return link;
}

/* ENet says farewell once. If that were lost, a seat would stay taken until it timed out. */
static void repeat_farewell(const ENetPeer *peer)
{
    const int session = peer->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
    enet_uint16 header = ENET_HOST_TO_NET_16((enet_uint16)(peer->outgoingPeerID | session));
    ENetProtocolDisconnect command = {
        .header.command = ENET_PROTOCOL_COMMAND_DISCONNECT | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
        .header.channelID = UINT8_MAX,
    };
    const ENetBuffer parts[] = {{.data = &header, .dataLength = sizeof header},
                                {.data = &command, .dataLength = sizeof command}};
    for (int i = 0; i < FAREWELL_REPEATS; i++) {
        enet_socket_send(peer->host->socket, &peer->address, parts, 2);
    }
}

void link_hang_up(Link *link)
{
    set_clock(link);
    for (size_t id = 0; id < link->host->peerCount; id++) {
        ENetPeer *peer = &link->host->peers[id];
        if (peer->state >= ENET_PEER_STATE_CONNECTED && peer->state != ENET_PEER_STATE_ZOMBIE) {
            repeat_farewell(peer);
        }
        enet_peer_disconnect_now(peer, 0);
        link->slots[id].open = false;
    }
}

void link_destroy(Link *link)
{
    if (link != NULL) {
        link_hang_up(link);
        enet_host_destroy(link->host);
        free(link);
    }
}

static bool is_open(const Link *link, PeerId peer)
{
    return peer < link->host->peerCount && link->slots[peer].open;
}

static void settle_backlog(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->backlog_bytes -= packet->dataLength + PACKET_OVERHEAD_BYTES;
}

static void send_packet(void *context, PeerId peer, Packet packet)
{
    assert(packet.size > 0 && packet.size <= PACKET_BYTES_MAX);
    Link *link = context;
    if (!is_open(link, peer)) {
        return;
    }

    const bool reliable = packet.channel == CHANNEL_RELIABLE;
    ENetPacket *sent =
        enet_packet_create(packet.bytes, packet.size,
                           reliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
    if (sent == NULL) {
        return;
    }
    if (reliable) {
        link->slots[peer].backlog_bytes += packet.size + PACKET_OVERHEAD_BYTES;
        sent->userData = &link->slots[peer];
        sent->freeCallback = settle_backlog;
    }
    if (enet_peer_send(&link->host->peers[peer], (enet_uint8)packet.channel, sent) != 0) {
        enet_packet_destroy(sent);
    }
}

static void close_peer(void *context, PeerId peer)
{
    Link *link = context;
    if (is_open(link, peer)) {
        link->slots[peer].open = false;
        enet_peer_disconnect_later(&link->host->peers[peer], 0);
    }
}

Transport link_transport(Link *link)
{
    return (Transport){.context = link, .send = send_packet, .close = close_peer};
}

static void emit(const Link *link, LinkEventKind kind, PeerId peer, Packet packet)
{
    link->handler.on_event(link->handler.context, (LinkEvent){kind, peer, packet});
}

static void lose_peer(Link *link, PeerId peer)
{
    if (link->slots[peer].open) {
        link->slots[peer].open = false;
        emit(link, LINK_DISCONNECTED, peer, (Packet){0});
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
        link->slots[peer].open = true;
        link->slots[peer].stalled_since_s = 0;
        emit(link, LINK_CONNECTED, peer, (Packet){0});
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        if (link->slots[peer].open) {
            const Packet packet = {event->channelID, event->packet->data,
                                   event->packet->dataLength};
            emit(link, LINK_PACKET, peer, packet);
        }
        enet_packet_destroy(event->packet);
    } else {
        lose_peer(link, peer);
    }
}

static bool has_stalled(Link *link, PeerId id)
{
    Slot *slot = &link->slots[id];
    const ENetPeer *peer = &link->host->peers[id];
    if (slot->open) {
        return slot->backlog_bytes > LINK_BACKLOG_BYTES_MAX;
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

void link_poll(Link *link)
{
    /* One service stops short at 256 datagrams, at a connect, and at an empty or oversized one,
     * which it calls an error. So only the socket can tell when all is read. */
    const double deadline_s = clock_now_s() + POLL_BUDGET_S;
    do {
        set_clock(link);
        ENetEvent event;
        if (enet_host_service(link->host, &event, 0) > 0) {
            dispatch(link, &event);
        }
        while (enet_host_check_events(link->host, &event) > 0) {
            dispatch(link, &event);
        }
    } while (await_datagram(link, 0) && clock_now_s() < deadline_s);

    for (size_t id = 0; id < link->host->peerCount; id++) {
        if (has_stalled(link, (PeerId)id)) {
            enet_peer_disconnect_now(&link->host->peers[id], 0);
            link->slots[id].stalled_since_s = 0;
            lose_peer(link, (PeerId)id);
        }
    }
    hide_unused_peers(link->host);
}

void link_flush(Link *link)
{
    set_clock(link);
    enet_host_flush(link->host);
}

void link_wait(Link *link, double timeout_s)
{
    await_datagram(link, timeout_s);
}

Endpoint link_endpoint(const Link *link)
{
    return (Endpoint){.ip = link->host->address.host, .port = link->host->address.port};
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

bool link_ping_ms(const Link *link, PeerId peer, uint32_t *ping_ms)
{
    if (!is_open(link, peer)) {
        return false;
    }
    *ping_ms = link->host->peers[peer].roundTripTime;
    return true;
}
