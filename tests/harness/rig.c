#include "tests/harness/rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "tests/harness/stand_ins.h"
#include "tests/support/testing.h"

const Secret RIG_SECRET = {"the rig's owner"};

static void host_sends(void *context, PeerId peer, Packet packet)
{
    Rig *rig = context;
    Client *client = rig->clients[peer];
    if (client->hooks.on_packet != NULL) {
        client->hooks.on_packet(client->hooks.context, client, packet);
    }
    pipe_send(&client->down, packet, rig->now_s);
}

static void host_closes(void *context, PeerId peer)
{
    const Rig *rig = context;
    rig->clients[peer]->is_closed = true;
}

static void client_sends(void *context, PeerId peer __attribute__((unused)), Packet packet)
{
    Client *client = context;
    if (client->hooks.tamper == NULL) {
        pipe_send(&client->up, packet, client->rig->now_s);
        return;
    }

    Message message;
    assert_true(message_decode(packet, &message));
    client->hooks.tamper(client->hooks.context, client, &message);
}

MatchSettings rig_empty_match(int slots, uint64_t seed)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.slots = slots;
    settings.fill = 0;
    settings.score_limit = SCORE_LIMIT_MAX;
    settings.time_limit_s = TIME_LIMIT_MAX_S;
    settings.seed = seed;
    return settings;
}

Rig *rig_create(MatchSettings settings)
{
    return rig_create_for_spectators(settings, 0, false);
}

Rig *rig_create_for_spectators(MatchSettings settings, int spectators_max, bool shares_thoughts)
{
    const HouseRules house = {
        .name = {"Rig"},
        .pause_when_idle = true,
        .spectators_max = spectators_max,
        .shares_thoughts = shares_thoughts,
        .allows_votes = true,
    };
    return rig_create_with((HostSettings){house, .match = settings});
}

Rig *rig_create_with(HostSettings settings)
{
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    rig->rng = (Rng){settings.match.seed};

    settings.academy = test_academy();
    settings.secret = &RIG_SECRET;
    rig->host = host_create(&settings, test_catalog(), (Transport){rig, host_sends, host_closes});
    assert_non_null(rig->host);
    return rig;
}

static void free_client(Client *client)
{
    if (client != NULL) {
        client->rig->clients[client->peer] = NULL;
        session_destroy(client->session);
        free(client);
    }
}

void rig_remove(Client *client)
{
    host_disconnect(client->rig->host, client->peer);
    free_client(client);
}

void rig_destroy(Rig *rig)
{
    for (int peer = 0; peer < rig->client_count; peer++) {
        free_client(rig->clients[peer]);
    }
    host_destroy(rig->host);
    free(rig);
}

PublicKey rig_key(int number)
{
    return (PublicKey){{(uint8_t)(number + 1)}};
}

static Client *add_client(Rig *rig, Weather weather, Pilot pilot, PublicKey key)
{
    PeerId peer = 0;
    while (peer < rig->client_count && rig->clients[peer] != NULL) {
        peer++;
    }
    assert_true(peer < RIG_CLIENTS_MAX);
    rig->client_count += peer == rig->client_count;

    Client *client = calloc(1, sizeof *client);
    assert_non_null(client);
    rig->clients[peer] = client;

    client->rig = rig;
    client->peer = peer;
    client->pilot = pilot;
    client->frame_s = 1 / 59.94;
    client->clock_rate = 1;
    client->next_frame_s = rig->now_s + (double)rng_between(&rig->rng, 0, TICK_S);
    client->up.rng = (Rng){rng_next(&rig->rng)};
    client->down.rng = (Rng){rng_next(&rig->rng)};
    client_set_weather(client, weather);
    client->key = key;
    host_connect(rig->host, peer, &key);
    return client;
}

static Transport transport_of(Client *client)
{
    return (Transport){.context = client, .send = client_sends};
}

static Name next_name(const Rig *rig)
{
    Name name = {0};
    snprintf(name.text, sizeof name.text, "Stand-in %d", rig->client_count);
    return name;
}

Client *rig_connect_as(Rig *rig, Weather weather, Pilot pilot, Name name, PublicKey key)
{
    Client *client = add_client(rig, weather, pilot, key);
    client->session =
        session_create(&name, (Choice){0}, test_catalog(), transport_of(client), rig->now_s);
    assert_non_null(client->session);
    return client;
}

Client *rig_connect(Rig *rig, Weather weather, Pilot pilot)
{
    return rig_connect_as(rig, weather, pilot, next_name(rig), rig_key(rig->client_count));
}

Client *rig_connect_spectator_as(Rig *rig, Weather weather, Name name, PublicKey key)
{
    Client *client = add_client(rig, weather, stand_in_cruising(), key);
    client->session =
        session_create_spectator(&name, test_catalog(), transport_of(client), rig->now_s);
    assert_non_null(client->session);
    return client;
}

Client *rig_connect_spectator(Rig *rig, Weather weather)
{
    return rig_connect_spectator_as(rig, weather, next_name(rig), rig_key(rig->client_count));
}

Client *rig_reconnect(Client *lost)
{
    Client *client = add_client(lost->rig, lost->up.weather, lost->pilot, lost->key);
    client->session = lost->session;
    lost->session = NULL;
    lost->is_frozen = true;
    session_suspend(client->session);
    session_rejoin(client->session, transport_of(client), client->rig->now_s);
    return client;
}

Client *rig_connect_owner(Rig *rig, Weather weather, Pilot pilot)
{
    Client *owner = rig_connect(rig, weather, pilot);
    session_claim(owner->session, &RIG_SECRET);
    return owner;
}

static void run_host_tick(Rig *rig)
{
    for (int peer = 0; peer < rig->client_count; peer++) {
        Encoded packet;
        Client *client = rig->clients[peer];
        while (client != NULL && pipe_receive(&client->up, rig->now_s, &packet)) {
            host_receive(rig->host, (PeerId)peer, encoded_packet(&packet));
        }
    }
    if (!host_is_asleep(rig->host)) {
        host_tick(rig->host, rig->thrift);
    }
}

static void run_frame(Client *client)
{
    const double clock_s = client->rig->now_s * client->clock_rate;
    const Hooks *hooks = &client->hooks;

    Encoded packet;
    while (pipe_receive(&client->down, client->rig->now_s, &packet)) {
        const Correction correction =
            session_receive(client->session, encoded_packet(&packet), clock_s);
        if (correction.measured && hooks->on_correction != NULL) {
            hooks->on_correction(hooks->context, correction);
        }
    }

    session_update(client->session, client->pilot, clock_s);
    if (hooks->on_frame != NULL && session_state(client->session) == SESSION_PLAYING) {
        hooks->on_frame(hooks->context, client, session_scene(client->session));
    }
}

/* NULL when the host's tick comes first. */
static Client *next_to_run(const Rig *rig)
{
    Client *next = NULL;
    double soonest_s = rig->next_tick_s;
    for (int peer = 0; peer < rig->client_count; peer++) {
        if (rig->clients[peer] != NULL && rig->clients[peer]->next_frame_s < soonest_s) {
            next = rig->clients[peer];
            soonest_s = next->next_frame_s;
        }
    }
    return next;
}

void rig_run(Rig *rig, double seconds)
{
    const long ticks = lround(seconds * TICKS_PER_S);
    for (long tick = 0; tick < ticks; tick++) {
        for (Client *client = next_to_run(rig); client != NULL; client = next_to_run(rig)) {
            rig->now_s = client->next_frame_s;
            client->next_frame_s += client->frame_s;
            if (!client->is_frozen) {
                run_frame(client);
            }
        }

        rig->now_s = rig->next_tick_s;
        rig->next_tick_s += 1.0 / TICKS_PER_S;
        if (!rig->is_frozen) {
            run_host_tick(rig);
        }
    }
}

Match *rig_match(const Rig *rig)
{
    return (Match *)host_match(rig->host);
}

void client_set_weather(Client *client, Weather weather)
{
    client->up.weather = weather;
    client->down.weather = weather;
}

void client_send(Client *client, Message *message)
{
    Encoded encoded;
    message_encode(message, &encoded);
    pipe_send(&client->up, encoded_packet(&encoded), client->rig->now_s);
}

void client_leave(Client *client)
{
    client_send(client, &(Message){.kind = MESSAGE_LEAVE});
}

SeatId client_seat(const Client *client)
{
    assert_int_equal(session_state(client->session), SESSION_PLAYING);
    return session_scene(client->session)->view.seat;
}

Jet *client_true_jet(const Client *client)
{
    return &rig_match(client->rig)->world.jets[client_seat(client)];
}

void client_place(const Client *client, FlightState flight)
{
    Jet *jet = client_true_jet(client);
    world_spawn(&rig_match(client->rig)->world, client_seat(client),
                (Spawn){jet->own.aircraft, jet->own.team, flight}, test_catalog());
    jet->own.shield_s = 0;
}
