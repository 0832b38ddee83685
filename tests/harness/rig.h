/* A host and its clients in one process, in virtual time. */
#ifndef TESTS_HARNESS_RIG_H
#define TESTS_HARNESS_RIG_H

#include "client/session/session.h"
#include "server/host/host.h"
#include "tests/harness/pipe.h"

enum {
    RIG_CLIENTS_MAX = 16,
};

typedef struct Rig Rig;
typedef struct Client Client;

/* All optional. */
typedef struct Hooks {
    void *context;
    void (*on_frame)(void *context, Client *client, const Scene *scene);
    void (*on_correction)(void *context, Correction correction);
    void (*on_packet)(void *context, Client *client, Packet packet); /* as the host sends it */

    /* Takes over the sending of what the session says. */
    void (*tamper)(void *context, Client *client, Message *message);
} Hooks;

struct Client {
    Rig *rig;
    Session *session;
    Pilot pilot;
    Hooks hooks;
    double frame_s;
    double clock_rate; /* 1 for an honest clock */
    bool is_frozen;
    bool is_closed; /* by the host */

    Pipe up;
    Pipe down;
    double next_frame_s;
};

struct Rig {
    Host *host;
    Rng rng;
    double now_s;
    double next_tick_s;
    bool is_frozen; /* the host */
    int client_count;
    Client *clients[RIG_CLIENTS_MAX]; /* by peer */
};

/* That of every rig's host. */
extern const Secret RIG_SECRET;

/* A match with this many seats and no bots, that does not end by itself. */
MatchSettings rig_empty_match(int slots, uint64_t seed);

Rig *rig_create(MatchSettings settings);
Rig *rig_create_for_spectators(MatchSettings settings, int spectators_max, bool shares_thoughts);
void rig_destroy(Rig *rig);

/* The client draws 60 frames a second, out of step with the host. */
Client *rig_connect(Rig *rig, Weather weather, Pilot pilot);
Client *rig_connect_owner(Rig *rig, Weather weather, Pilot pilot);
Client *rig_connect_spectator(Rig *rig, Weather weather);

void rig_run(Rig *rig, double seconds);

/* For staging a situation. */
Match *rig_match(const Rig *rig);

void client_set_weather(Client *client, Weather weather);
void client_send(Client *client, Message *message);

/* These three need a client that is playing. */
SeatId client_seat(const Client *client);
Jet *client_true_jet(const Client *client);
void client_place(const Client *client, FlightState flight);

#endif
