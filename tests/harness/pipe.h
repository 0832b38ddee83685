/* One direction of a connection in virtual time, with seeded delay, jitter and loss. */
#ifndef TESTS_HARNESS_PIPE_H
#define TESTS_HARNESS_PIPE_H

#include "common/world/rng.h"
#include "proto/wire/message.h"

enum {
    PIPE_PACKETS_MAX = 512,

    /* IP, UDP, ENet's header and command, and the seal, as if each packet had a datagram. */
    PIPE_HEADER_BYTES = 20 + 8 + 2 + 8 + 20,
};

typedef struct Weather {
    float round_trip_s;
    float jitter_s; /* each packet comes up to this much earlier or later */
    float loss;
    float duplication; /* the chance that an unsequenced packet comes twice */
    float bytes_per_s; /* with a queue of any length before it; 0 for no limit */
} Weather;

#define WEATHER_PERFECT ((Weather){0})
#define WEATHER_ROUGH ((Weather){.round_trip_s = 0.15F, .jitter_s = 0.02F, .loss = 0.05F})

typedef struct Transit {
    double due_s;
    Encoded packet;
} Transit;

typedef struct Pipe {
    Weather weather;
    Rng rng;
    double reliable_due_s;
    double busy_until_s;
    size_t bytes_sent; /* with the headers */
    int count;
    Transit parcels[PIPE_PACKETS_MAX]; /* soonest first */
} Pipe;

/* A lost reliable packet comes a round trip later, and holds up those behind it. A full pipe loses
 * what is sent. */
void pipe_send(Pipe *pipe, Packet packet, double now_s);

bool pipe_receive(Pipe *pipe, double now_s, Encoded *packet);

#endif
