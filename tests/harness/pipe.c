#include "tests/harness/pipe.h"

#include <string.h>

static bool is_lost(Pipe *pipe)
{
    return rng_between(&pipe->rng, 0, 1) < pipe->weather.loss;
}

static void put_in_transit(Pipe *pipe, Packet packet, double due_s)
{
    if (pipe->count == PIPE_PACKETS_MAX) {
        return;
    }

    int place = pipe->count++;
    for (; place > 0 && pipe->parcels[place - 1].due_s > due_s; place--) {
        pipe->parcels[place] = pipe->parcels[place - 1];
    }
    Transit *parcel = &pipe->parcels[place];
    parcel->due_s = due_s;
    parcel->packet.channel = packet.channel;
    parcel->packet.size = packet.size;
    memcpy(parcel->packet.bytes, packet.bytes, packet.size);
}

void pipe_send(Pipe *pipe, Packet packet, double now_s)
{
    const Weather *weather = &pipe->weather;
    const size_t size = packet.size + PIPE_HEADER_BYTES;
    pipe->bytes_sent += size;
    pipe->busy_until_s = fmax(pipe->busy_until_s, now_s);
    if (weather->bytes_per_s > 0) {
        pipe->busy_until_s += (double)size / (double)weather->bytes_per_s;
    }

    const float jitter_s = rng_between(&pipe->rng, -weather->jitter_s, weather->jitter_s);
    double due_s = pipe->busy_until_s + (double)(weather->round_trip_s / 2 + jitter_s);
    if (packet.channel == CHANNEL_RELIABLE) {
        const int tries_max = 4;
        for (int tries = 1; tries < tries_max && is_lost(pipe); tries++) {
            due_s += (double)weather->round_trip_s;
        }
        pipe->reliable_due_s = fmax(due_s, pipe->reliable_due_s);
        put_in_transit(pipe, packet, pipe->reliable_due_s);
    } else if (!is_lost(pipe)) {
        put_in_transit(pipe, packet, due_s);
        if (weather->duplication > 0 && rng_between(&pipe->rng, 0, 1) < weather->duplication) {
            put_in_transit(pipe, packet, due_s + (double)rng_between(&pipe->rng, 0, 1));
        }
    }
}

bool pipe_receive(Pipe *pipe, double now_s, Encoded *packet)
{
    if (pipe->count == 0 || pipe->parcels[0].due_s > now_s) {
        return false;
    }
    *packet = pipe->parcels[0].packet;
    pipe->count--;
    memmove(&pipe->parcels[0], &pipe->parcels[1], (size_t)pipe->count * sizeof pipe->parcels[0]);
    return true;
}
