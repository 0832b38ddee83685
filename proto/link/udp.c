#include "proto/link/udp.h"

#include <enet/enet.h>
#include <errno.h>
#include <string.h>

enum {
    LARGE_SOCKET_BYTES = 4 * 1024 * 1024,
};

bool udp_bind(int socket, Endpoint endpoint, Error *error)
{
    if (enet_socket_bind(socket, &(ENetAddress){endpoint.ip, endpoint.port}) == 0) {
        return true;
    }
    const int cause = errno;
    return error_set(error, "cannot listen on UDP %s: %s", endpoint_text(endpoint).text,
                     cause == EADDRINUSE      ? "the port is already in use"
                     : cause == EADDRNOTAVAIL ? "this machine has no such address"
                                              : strerror(cause));
}

static int open_socket(Endpoint endpoint, bool is_shared, Error *error)
{
    enet_initialize();
    const int socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        error_set(error, "cannot open a socket: %s", strerror(errno));
        return NO_SOCKET;
    }

    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_REUSEADDR, is_shared);
    if (!udp_bind(socket, endpoint, error)) {
        udp_close(socket);
        return NO_SOCKET;
    }
    return socket;
}

int udp_open(Endpoint endpoint, Error *error)
{
    return open_socket(endpoint, false, error);
}

int udp_open_shared(uint16_t port, Error *error)
{
    return open_socket((Endpoint){IP_ANY, port}, true, error);
}

void udp_enlarge(int socket)
{
    enet_socket_set_option(socket, ENET_SOCKOPT_RCVBUF, LARGE_SOCKET_BYTES);
    enet_socket_set_option(socket, ENET_SOCKOPT_SNDBUF, LARGE_SOCKET_BYTES);
}

void udp_close(int socket)
{
    enet_socket_destroy(socket);
}

Endpoint udp_endpoint(int socket)
{
    ENetAddress address = {0};
    enet_socket_get_address(socket, &address);
    return (Endpoint){address.host, address.port};
}

void udp_send(int socket, Endpoint to, Bytes datagram)
{
    const ENetBuffer buffer = {.data = (void *)datagram.data, .dataLength = datagram.size};
    enet_socket_send(socket, &(ENetAddress){to.ip, to.port}, &buffer, 1);
}

void udp_broadcast(int socket, Endpoint to, Bytes datagram)
{
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    udp_send(socket, to, datagram);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 0);
}

bool udp_receive(int socket, Arrival *arrival)
{
    ENetAddress sender = {0};
    ENetBuffer buffer = {.data = arrival->bytes, .dataLength = sizeof arrival->bytes};

    /* ENet gives 0 both for an empty datagram and for none. */
    errno = 0;
    const int size = enet_socket_receive(socket, &sender, &buffer, 1);
    arrival->sender = (Endpoint){sender.host, sender.port};
    arrival->size = size > 0 ? (size_t)size : 0;
    return errno == 0;
}

static void send_by_socket(void *context, Endpoint to, Bytes datagram)
{
    udp_send(*(const int *)context, to, datagram);
}

Mailbox udp_mailbox(int *socket)
{
    return (Mailbox){socket, send_by_socket};
}
