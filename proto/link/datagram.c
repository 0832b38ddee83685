#include "proto/link/datagram.h"

#include <enet/enet.h>
#include <stdbool.h>
#include <string.h>

#include "proto/link/cookie.h"
#include "proto/link/status.h"
#include "proto/secure/tunnel.h"

static uint16_t read_u16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

/* Both commands that carry a payload end with its length. */
static size_t size_with_payload(const uint8_t *command, size_t head_size, size_t left)
{
    if (head_size > left) {
        return 0;
    }
    const size_t payload_size = read_u16(command + head_size - sizeof(uint16_t));
    return payload_size == 0 || payload_size > SEALED_BYTES_MAX ? 0 : head_size + payload_size;
}

/* 0 for a command that no Furball program sends on a connection. Fragments are among those: a
 * single one can make ENet allocate 128 KiB that no limit counts. */
static size_t command_size(const uint8_t *command, size_t left)
{
    switch (command[0] & ENET_PROTOCOL_COMMAND_MASK) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
        return sizeof(ENetProtocolAcknowledge);
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT:
        return sizeof(ENetProtocolVerifyConnect);
    case ENET_PROTOCOL_COMMAND_DISCONNECT:
        return sizeof(ENetProtocolDisconnect);
    case ENET_PROTOCOL_COMMAND_PING:
        return sizeof(ENetProtocolPing);
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT:
        return sizeof(ENetProtocolBandwidthLimit);
    case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE:
        return sizeof(ENetProtocolThrottleConfigure);
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return size_with_payload(command, sizeof(ENetProtocolSendReliable), left);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        return size_with_payload(command, sizeof(ENetProtocolSendUnsequenced), left);
    default:
        return 0;
    }
}

static bool are_whole_commands(const uint8_t *bytes, size_t left)
{
    for (int count = 0; count < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS && left > 0; count++) {
        const size_t size = command_size(bytes, left);
        if (size == 0 || size > left) {
            return false;
        }
        bytes += size;
        left -= size;
    }
    return left == 0;
}

/* A server adopts whatever MTU a client asks for, and would fragment snapshots to fit it. */
static bool read_connect(const uint8_t *bytes, size_t size, uint32_t *cookie)
{
    ENetProtocolConnect connect;
    if (size != sizeof connect) {
        return false;
    }
    memcpy(&connect, bytes, sizeof connect);
    *cookie = ENET_NET_TO_HOST_32(connect.data);
    return (connect.header.command & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT &&
           ENET_NET_TO_HOST_32(connect.mtu) == LINK_MTU &&
           ENET_NET_TO_HOST_32(connect.channelCount) == CHANNEL_COUNT;
}

Datagram datagram_inspect(const uint8_t *bytes, size_t size)
{
    const Datagram junk = {.kind = DATAGRAM_JUNK};
    if (size <= sizeof(ENetProtocolHeader) || size > LINK_MTU) {
        return junk;
    }
    if (status_is_request(bytes, size)) {
        return (Datagram){.kind = DATAGRAM_QUERY};
    }
    if (knock_is_one(bytes, size)) {
        return (Datagram){.kind = DATAGRAM_KNOCK};
    }

    const uint16_t header = read_u16(bytes);
    if ((header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0) {
        return junk;
    }
    const bool has_time = (header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    const size_t header_size = has_time ? sizeof(ENetProtocolHeader) : sizeof header;
    const uint8_t *commands = bytes + header_size;
    const size_t left = size - header_size;

    const uint16_t peer = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if (peer == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        Datagram connect = {.kind = DATAGRAM_CONNECT};
        return read_connect(commands, left, &connect.cookie) ? connect : junk;
    }
    return are_whole_commands(commands, left) ? (Datagram){DATAGRAM_PEER, .peer = peer} : junk;
}
