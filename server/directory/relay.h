/* Carries sealed datagrams between a client and a server that have both asked for it. */
#ifndef SERVER_DIRECTORY_RELAY_H
#define SERVER_DIRECTORY_RELAY_H

#include "common/sys/meter.h"
#include "proto/meeting/postcard.h"
#include "server/directory/tree.h"

/* It closes this long after the client's last call. */
#define CIRCUIT_LIFE_S 10.0

enum {
    /* Set aside for each circuit, both ways together, so that those who get one fly well. */
    CIRCUIT_KB_PER_S = 25,
    CIRCUITS_MAX = 4000,
    CIRCUITS_PER_ADDRESS_MAX = 8,
    RELAY_KB_PER_S_MAX = CIRCUITS_MAX * CIRCUIT_KB_PER_S,
};

typedef struct Circuit {
    Ticket ticket;
    Endpoint client;
    Endpoint server;
    bool has_consent; /* of the server */
    double called_s;
    Meter bytes;
} Circuit;

typedef struct Relay {
    int kb_per_s; /* 0 for off */
    Meter bytes;
    uint64_t bytes_carried; /* with their IP and UDP headers, as the limit counts them */
    Tree by_client;
    Tree by_ticket;
    int count;
    Circuit *circuits[CIRCUITS_MAX];
} Relay;

void relay_open(Relay *relay, int kb_per_s);
void relay_close(Relay *relay);

/* A client with a proven address asks, or asks again, for a circuit to this server. */
CallOutcome relay_ask(Relay *relay, Ticket ticket, Endpoint client, Endpoint server, double now_s);

void relay_consent(Relay *relay, Ticket ticket, Endpoint server);

/* Any bytes are safe. False unless they belong to a circuit. */
bool relay_carry(Relay *relay, Mailbox mailbox, Endpoint sender, Bytes datagram, double now_s);

void relay_sweep(Relay *relay, double now_s);

#endif
