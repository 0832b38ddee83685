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
    PeerId peer;
    Session *session;
    PublicKey key;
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
    Thrift thrift;
    int client_count;                 /* with the gaps */
    Client *clients[RIG_CLIENTS_MAX]; /* by peer; NULL where one has been removed */
};

/* That of every rig's host. */
extern const Secret RIG_SECRET;

/* A match with this many seats and no bots, that does not end by itself. */
MatchSettings rig_empty_match(int slots, uint64_t seed);

Rig *rig_create(MatchSettings settings);
Rig *rig_create_for_spectators(MatchSettings settings, int spectators_max, bool shares_thoughts);

/* The rig supplies the academy and the secret. */
Rig *rig_create_with(HostSettings settings);
void rig_destroy(Rig *rig);

/* The client draws 60 frames a second, out of step with the host. */
Client *rig_connect(Rig *rig, Weather weather, Pilot pilot);
Client *rig_connect_owner(Rig *rig, Weather weather, Pilot pilot);
Client *rig_connect_spectator(Rig *rig, Weather weather);
Client *rig_connect_as(Rig *rig, Weather weather, Pilot pilot, Name name, PublicKey key);
Client *rig_connect_spectator_as(Rig *rig, Weather weather, Name name, PublicKey key);

/* The key that the client with this peer has, unless it was given another. */
PublicKey rig_key(int number);

/* Moves the session to a new connection, and tells the host nothing of the old one. */
Client *rig_reconnect(Client *lost);

/* Tells the host that the connection has ended, and frees the client and its peer. */
void rig_remove(Client *client);

void rig_run(Rig *rig, double seconds);

/* For staging a situation. */
Match *rig_match(const Rig *rig);

void client_set_weather(Client *client, Weather weather);
void client_send(Client *client, Message *message);
void client_leave(Client *client);

/* These three need a client that is playing. */
SeatId client_seat(const Client *client);
Jet *client_true_jet(const Client *client);
void client_place(const Client *client, FlightState flight);

#endif
