/* A server's end of the ways through a relay.
 *
 * ENet knows a peer by its address, and sends with no hook. So each relayed client gets a stub: a
 * socket on loopback that ENet takes for the client, and whose arrivals go on in envelopes. */
#include "proto/link/link_parts.h"

#define CONDUIT_SILENCE_S 20.0

enum {
    DATAGRAMS_PER_DRAIN_MAX = 256,
};

static Conduit *find_by_ticket(Door *door, Endpoint relay, Ticket ticket)
{
    for (int i = 0; i < door->conduit_count; i++) {
        const Passage *passage = &door->conduits[i].passage;
        if (passage->ticket == ticket && endpoints_match(passage->relay, relay)) {
            return &door->conduits[i];
        }
    }
    return NULL;
}

bool link_open_passage(Link *link, Passage passage)
{
    Door *door = link->door;
    if (find_by_ticket(door, passage.relay, passage.ticket) != NULL) {
        return true;
    }
    if (door->conduit_count == LINK_PASSAGES_MAX) {
        return false;
    }

    const int socket = udp_open((Endpoint){.ip = ip_loopback()}, &(Error){0});
    if (socket == NO_SOCKET) {
        return false;
    }
    door->conduits[door->conduit_count++] =
        (Conduit){passage, socket, udp_endpoint(socket), link->now_s};
    return true;
}

int link_passage_count(const Link *link)
{
    return link->door->conduit_count;
}

void conduits_unwrap(Link *link)
{
    ENetHost *host = link->host;
    Ticket ticket = 0;
    Bytes content;
    if (!envelope_open((Bytes){host->receivedData, host->receivedDataLength}, &ticket, &content)) {
        return;
    }

    Conduit *conduit = find_by_ticket(link->door, endpoint_of(host->receivedAddress), ticket);
    if (conduit != NULL) {
        conduit->heard_s = link->now_s;
        host->receivedAddress = (ENetAddress){conduit->stub.ip, conduit->stub.port};
        host->receivedData += host->receivedDataLength - content.size;
        host->receivedDataLength = content.size;
    }
}

Endpoint conduits_origin(const Link *link, ENetAddress address)
{
    for (int i = 0; link->door != NULL && i < link->door->conduit_count; i++) {
        const Conduit *conduit = &link->door->conduits[i];
        if (endpoints_match(conduit->stub, endpoint_of(address))) {
            return conduit->passage.client;
        }
    }
    return endpoint_of(address);
}

static void drain(Link *link, const Conduit *conduit)
{
    const Mailbox uncounted = udp_mailbox(&link->host->socket);
    Arrival arrival;
    for (int i = 0; i < DATAGRAMS_PER_DRAIN_MAX && udp_receive(conduit->socket, &arrival); i++) {
        if (arrival.sender.port == link->host->address.port) {
            envelope_send(uncounted, conduit->passage.relay, conduit->passage.ticket,
                          arrival_bytes(&arrival));
        }
    }
}

void conduits_flush(Link *link)
{
    Door *door = link->door;
    for (int i = door->conduit_count - 1; i >= 0; i--) {
        Conduit *conduit = &door->conduits[i];
        drain(link, conduit);
        if (link->now_s - conduit->heard_s > CONDUIT_SILENCE_S) {
            udp_close(conduit->socket);
            *conduit = door->conduits[--door->conduit_count];
        }
    }
}

void conduits_close(Link *link)
{
    for (int i = 0; link->door != NULL && i < link->door->conduit_count; i++) {
        drain(link, &link->door->conduits[i]);
        udp_close(link->door->conduits[i].socket);
    }
}
