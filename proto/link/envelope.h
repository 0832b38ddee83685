/* A client's datagram between a relay and a server, which needs to know whose it is: FF FF FF FF,
 * "via!", the eight bytes of a ticket, lowest first, and the datagram. */
#ifndef PROTO_LINK_ENVELOPE_H
#define PROTO_LINK_ENVELOPE_H

#include "proto/link/udp.h"

/* Names one client's way through a relay. */
typedef uint64_t Ticket;

/* Sends nothing that is empty or longer than a connection's datagram. */
void envelope_send(Mailbox mailbox, Endpoint to, Ticket ticket, Bytes datagram);

/* Any bytes are safe. `content` points into them. */
bool envelope_open(Bytes envelope, Ticket *ticket, Bytes *content);

#endif
