/* The least that a server can cost: ENet and a seal on each packet, and no game.
 *
 *   floor serve CLIENTS BYTES   sends each client that many bytes on every second tick
 *   floor call CLIENTS BYTES    as many clients, each of which sends that many on every tick
 *
 * Both run until they are ended, and print a line when all are connected. */
#include <enet/enet.h>
#include <sodium.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    PORT = 27461,
    CLIENTS_MAX = 256,
    PAYLOAD_BYTES_MAX = 1100,
    COUNTER_BYTES = 4,
    SEAL_BYTES = COUNTER_BYTES + crypto_aead_chacha20poly1305_ietf_ABYTES,
    SECOND_NS = 1000000000,
    TICK_NS = SECOND_NS / 60,
};

static const uint8_t KEY[crypto_aead_chacha20poly1305_ietf_KEYBYTES] = {0};

static void send_sealed(ENetPeer *peer, size_t size, uint32_t counter)
{
    static const uint8_t plain[PAYLOAD_BYTES_MAX] = {0};
    uint8_t nonce[crypto_aead_chacha20poly1305_ietf_NPUBBYTES] = {0};
    memcpy(nonce, &counter, COUNTER_BYTES);

    ENetPacket *packet = enet_packet_create(NULL, size + SEAL_BYTES, ENET_PACKET_FLAG_UNSEQUENCED);
    memcpy(packet->data, &counter, COUNTER_BYTES);
    crypto_aead_chacha20poly1305_ietf_encrypt(packet->data + COUNTER_BYTES, NULL, plain, size, NULL,
                                              0, NULL, nonce, KEY);
    if (enet_peer_send(peer, 0, packet) != 0) {
        enet_packet_destroy(packet);
    }
}

static void unseal(const ENetPacket *packet)
{
    uint8_t plain[PAYLOAD_BYTES_MAX];
    uint8_t nonce[crypto_aead_chacha20poly1305_ietf_NPUBBYTES] = {0};
    memcpy(nonce, packet->data, COUNTER_BYTES);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, packet->data + COUNTER_BYTES,
                                                  packet->dataLength - COUNTER_BYTES, NULL, 0,
                                                  nonce, KEY) != 0) {
        abort();
    }
}

/* Returns how many have connected. */
static int hear(ENetHost *host)
{
    int connected = 0;
    ENetEvent event;
    while (enet_host_service(host, &event, 0) > 0) {
        do {
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                             ENET_PEER_PACKET_THROTTLE_SCALE, 0);
                connected++;
            } else if (event.type == ENET_EVENT_TYPE_RECEIVE) {
                unseal(event.packet);
                enet_packet_destroy(event.packet);
            }
        } while (enet_host_check_events(host, &event) > 0);
    }
    return connected;
}

static void await_tick(struct timespec *due)
{
    due->tv_nsec += TICK_NS;
    due->tv_sec += due->tv_nsec / SECOND_NS;
    due->tv_nsec %= SECOND_NS;
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, due, NULL);
}

/* Each peer is sent a packet in one tick of every `period`. */
static void run(ENetHost **hosts, size_t host_count, int awaited, size_t size, uint32_t period)
{
    struct timespec due;
    clock_gettime(CLOCK_MONOTONIC, &due);
    for (uint32_t tick = 0;; tick++) {
        for (ENetHost **host = hosts; host < hosts + host_count; host++) {
            const int connected = hear(*host);
            awaited -= connected;
            if (connected > 0 && awaited == 0) {
                puts("connected");
                fflush(stdout);
            }
            for (size_t peer = tick % period; peer < (*host)->peerCount; peer += period) {
                send_sealed(&(*host)->peers[peer], size, tick);
            }
            enet_host_flush(*host);
        }
        await_tick(&due);
    }
}

int main(int count, char **words)
{
    const size_t clients = count == 4 ? strtoul(words[2], NULL, 10) : 0;
    const size_t size = count == 4 ? strtoul(words[3], NULL, 10) : 0;
    if (clients == 0 || clients > CLIENTS_MAX || size > PAYLOAD_BYTES_MAX || sodium_init() < 0) {
        fputs("usage: floor serve|call CLIENTS BYTES\n", stderr);
        return 2;
    }

    enet_initialize();
    ENetAddress address = {.port = PORT};
    enet_address_set_host_ip(&address, "127.0.0.1");
    const bool serves = strcmp(words[1], "serve") == 0;
    const size_t host_count = serves ? 1 : clients;

    ENetHost *hosts[CLIENTS_MAX];
    for (size_t i = 0; i < host_count; i++) {
        hosts[i] = enet_host_create(serves ? &address : NULL, serves ? clients : 1, 1, 0, 0);
        if (hosts[i] == NULL) {
            perror("floor");
            return 1;
        }
        if (!serves) {
            enet_host_connect(hosts[i], &address, 1, 0);
        }
    }
    run(hosts, host_count, (int)clients, size, serves ? 2 : 1);
}
