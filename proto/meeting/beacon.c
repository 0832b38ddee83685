#include "proto/meeting/beacon.h"

#include "common/sys/subnets.h"

enum {
    QUERIES_PER_ROUND_MAX = 256,
};

/* Enough for a LAN party at which every machine is browsing. */
static const Rate ANSWERS = {.burst = 200, .per_s = 200};

bool beacon_light(Beacon *beacon, uint32_t game_ip, Error *error)
{
    *beacon = (Beacon){.socket = udp_open_shared(DISCOVERY_PORT, error), .game_ip = game_ip};
    return beacon->socket != NO_SOCKET;
}

void beacon_put_out(Beacon *beacon)
{
    udp_close(beacon->socket);
    *beacon = BEACON_DARK;
}

static bool is_neighbour(const Beacon *beacon, const Subnets *subnets, uint32_t ip)
{
    for (int i = 0; i < subnets->count; i++) {
        const Subnet subnet = subnets->items[i];
        if (subnet_holds(subnet, ip) &&
            (beacon->game_ip == IP_ANY || beacon->game_ip == subnet.own_ip)) {
            return true;
        }
    }
    return false;
}

void beacon_answer(Beacon *beacon, const ServerStatus *status, Mailbox game, double now_s)
{
    Arrival query;
    if (beacon->socket == NO_SOCKET || !udp_receive(beacon->socket, &query)) {
        return;
    }

    const Subnets subnets = subnets_find();
    int count = 0;
    do {
        if (status_is_request(query.bytes, query.size) &&
            is_neighbour(beacon, &subnets, query.sender.ip) &&
            meter_spend(&beacon->answers, ANSWERS, now_s)) {
            const StatusDatagram answer = status_answer(query.bytes, status);
            mailbox_send(game, query.sender, (Bytes){answer.bytes, answer.size});
        }
    } while (++count < QUERIES_PER_ROUND_MAX && udp_receive(beacon->socket, &query));
}
