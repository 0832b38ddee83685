#include "server/directory/relay.h"

#include <math.h>
#include <stdlib.h>

enum {
    HEADER_BYTES = 28, /* of IP and UDP */
    ENVELOPE_BYTES = 16,
};

static int by_client(const void *a, const void *b)
{
    return compare_endpoints(((const Circuit *)a)->client, ((const Circuit *)b)->client);
}

static int by_ticket(const void *a, const void *b)
{
    return compare_numbers(((const Circuit *)a)->ticket, ((const Circuit *)b)->ticket);
}

void relay_open(Relay *relay, int kb_per_s)
{
    relay->kb_per_s = kb_per_s;
    relay->by_client.compare = by_client;
    relay->by_ticket.compare = by_ticket;
}

void relay_close(Relay *relay)
{
    relay_sweep(relay, HUGE_VAL);
}

static bool has_room(const Relay *relay, uint32_t ip)
{
    if (relay->count >= relay->kb_per_s / CIRCUIT_KB_PER_S) {
        return false;
    }
    int neighbours = 0;
    for (int i = 0; i < relay->count; i++) {
        neighbours += relay->circuits[i]->client.ip == ip;
    }
    return neighbours < CIRCUITS_PER_ADDRESS_MAX;
}

static void discard(Relay *relay, Circuit *circuit)
{
    tree_remove(&relay->by_client, circuit);
    tree_remove(&relay->by_ticket, circuit);
    free(circuit);
}

static Circuit *add(Relay *relay, const Circuit *wanted)
{
    if (tree_find(&relay->by_ticket, wanted) != NULL || !has_room(relay, wanted->client.ip)) {
        return NULL;
    }
    Circuit *circuit = malloc(sizeof *circuit);
    if (circuit == NULL) {
        return NULL;
    }

    *circuit = *wanted;
    if (!tree_add(&relay->by_client, circuit) || !tree_add(&relay->by_ticket, circuit)) {
        discard(relay, circuit);
        return NULL;
    }
    relay->circuits[relay->count++] = circuit;
    return circuit;
}

CallOutcome relay_ask(Relay *relay, Ticket ticket, Endpoint client, Endpoint server, double now_s)
{
    if (relay->kb_per_s == 0) {
        return CALL_RELAY_OFF;
    }

    const Circuit wanted = {ticket, client, server, .called_s = now_s};
    Circuit *circuit = tree_find(&relay->by_client, &wanted);
    circuit = circuit == NULL ? add(relay, &wanted) : circuit;
    if (circuit == NULL || circuit->ticket != ticket) {
        return CALL_RELAY_FULL;
    }

    circuit->has_consent = circuit->has_consent && endpoints_match(circuit->server, server);
    circuit->server = server;
    circuit->called_s = now_s;
    return circuit->has_consent ? CALL_RELAYED : CALL_RELAY_ASKED;
}

void relay_consent(Relay *relay, Ticket ticket, Endpoint server)
{
    Circuit *circuit = tree_find(&relay->by_ticket, &(Circuit){.ticket = ticket});
    if (circuit != NULL && endpoints_match(circuit->server, server)) {
        circuit->has_consent = true;
    }
}

/* Each circuit has an even share, so that none can starve another. A second's worth may come at
 * once. */
static bool spend(Relay *relay, Circuit *circuit, size_t size, double now_s)
{
    const double bytes = (double)(size + HEADER_BYTES);
    const double all = relay->kb_per_s * 1000.0;
    const double share = all / relay->count;
    if (!meter_spend_many(&circuit->bytes, (Rate){share, share}, bytes, now_s) ||
        !meter_spend_many(&relay->bytes, (Rate){all, all}, bytes, now_s)) {
        return false;
    }
    relay->bytes_carried += size + HEADER_BYTES;
    return true;
}

bool relay_carry(Relay *relay, Mailbox mailbox, Endpoint sender, Bytes datagram, double now_s)
{
    Circuit like = {.client = sender};
    Bytes content;
    const bool is_from_server = envelope_open(datagram, &like.ticket, &content);
    Circuit *circuit = tree_find(is_from_server ? &relay->by_ticket : &relay->by_client, &like);
    if (circuit == NULL || !circuit->has_consent ||
        (is_from_server && !endpoints_match(sender, circuit->server))) {
        return false;
    }

    if (is_from_server && spend(relay, circuit, content.size, now_s)) {
        mailbox_send(mailbox, circuit->client, content);
    } else if (!is_from_server && spend(relay, circuit, ENVELOPE_BYTES + datagram.size, now_s)) {
        envelope_send(mailbox, circuit->server, circuit->ticket, datagram);
    }
    return true;
}

void relay_sweep(Relay *relay, double now_s)
{
    for (int i = relay->count - 1; i >= 0; i--) {
        if (now_s - relay->circuits[i]->called_s > CIRCUIT_LIFE_S) {
            discard(relay, relay->circuits[i]);
            relay->circuits[i] = relay->circuits[--relay->count];
        }
    }
}
