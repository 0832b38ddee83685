#include "tests/harness/pipe.h"

#include <string.h>

static bool is_lost(Pipe *pipe)
{
    return rng_between(&pipe->rng, 0, 1) < pipe->weather.loss;
}

void pipe_send(Pipe *pipe, Packet packet, double now_s)
{
    const Weather *weather = &pipe->weather;
    const float jitter_s = rng_between(&pipe->rng, -weather->jitter_s, weather->jitter_s);
    double due_s = now_s + (double)(weather->round_trip_s / 2 + jitter_s);
    pipe->bytes_sent += packet.size;

    if (packet.channel == CHANNEL_RELIABLE) {
        const int tries_max = 4;
        for (int tries = 1; tries < tries_max && is_lost(pipe); tries++) {
            due_s += (double)weather->round_trip_s;
        }
        due_s = fmax(due_s, pipe->reliable_due_s);
        pipe->reliable_due_s = due_s;
    } else if (is_lost(pipe)) {
        return;
    }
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
