#include <stdio.h>

#include "tests/harness/stand_ins.h"
#include "tests/soak/soak.h"
#include "tests/support/testing.h"

enum {
    TICKS_BETWEEN_MISHAPS = 3 * TICKS_PER_S,
};

const char *const MISHAP_NAMES[MISHAP_COUNT] = {
    "joins",           "leaves",      "drops",      "rejoins",       "votes",
    "changes_of_mind", "loss_bursts", "new_routes", "client_stalls", "server_stalls",
};

static bool one_in(Rng *rng, int odds)
{
    return rng_below(rng, odds) == 0;
}

static Weather any_route(Rng *rng)
{
    const float round_trip_s = rng_between(rng, 0, 0.3F);
    const float jitter_s = rng_between(rng, 0, fminf(round_trip_s / 2, 0.06F));
    const float loss = rng_between(rng, 0, 0.1F);
    const float duplication = rng_between(rng, 0, 0.2F);
    return (Weather){round_trip_s, jitter_s, loss, duplication, one_in(rng, 8) ? 8000 : 0};
}

static void join(Soak *soak, Guest *guest)
{
    const int number = (int)(guest - soak->guests);
    Name name;
    snprintf(name.text, sizeof name.text, "Stand-in %d", number);

    *guest = (Guest){.chaser = chaser_create(FLAWS_NONE, rng_next(&soak->rng))};
    guest->route = any_route(&soak->rng);
    guest->client = one_in(&soak->rng, 6)
                        ? rig_connect_spectator_as(soak->rig, guest->route, name, rig_key(number))
                        : rig_connect_as(soak->rig, guest->route, stand_in_chasing(&guest->chaser),
                                         name, rig_key(number));
    session_want_hints(guest->client->session, one_in(&soak->rng, 2));
}

static void remove_client(Guest *guest)
{
    rig_remove(guest->client);
    guest->client = NULL;
}

static void rejoin(Guest *guest)
{
    Client *lost = guest->client;
    guest->client = rig_reconnect(lost);
    guest->troubled_until_s = 0;
    rig_remove(lost);
}

static void vote(Soak *soak, const Guest *caller)
{
    static const char *const calls[] = {
        "/vote map open",         "/vote map islands", "/vote map canyons",
        "/vote mode ffa",         "/vote mode teams",  "/vote mode ctf",
        "/vote mode elimination", "/vote mode duel",   "/vote skill rookie",
        "/vote skill adaptive",   "/vote skill mixed", "/vote kick Stand-in 3",
    };
    const int call = rng_below(&soak->rng, sizeof calls / sizeof calls[0]);
    const bool is_yes = one_in(&soak->rng, 2);
    session_say(caller->client->session, false,
                host_match(soak->rig->host)->status.phase == PHASE_PLAY ? calls[call] : "Ready");
    for (Guest *guest = soak->guests; guest < soak->guests + GUESTS; guest++) {
        guest->ballot = is_yes ? "/yes" : "/no";
    }
}

static void change_mind(Soak *soak, Session *session)
{
    const uint8_t aircraft = (uint8_t)rng_below(&soak->rng, test_catalog()->aircraft_count);
    session_choose(session, (Choice){aircraft, .team = (Team)rng_below(&soak->rng, TEAM_COUNT)});
    session_watch(session, (SeatId)rng_below(&soak->rng, SOAK_SEATS));
    session_take_seat(session);
}

static void stall_server(Soak *soak)
{
    soak->stalled_until_s = soak->rig->now_s + (double)rng_between(&soak->rng, 0.1F, 10);
}

static void trouble(Soak *soak, Guest *guest, Mishap mishap)
{
    Client *client = guest->client;
    const float length_s = rng_between(&soak->rng, 0.1F, one_in(&soak->rng, 4) ? 12 : 2);
    guest->troubled_until_s = soak->rig->now_s + (double)length_s;
    if (mishap == MISHAP_CLIENT_STALL) {
        client->is_frozen = true;
    } else {
        Pipe *pipe = one_in(&soak->rng, 2) ? &client->up : &client->down;
        pipe->weather.loss = rng_between(&soak->rng, 0.5F, 1);
    }
}

static void befall(Soak *soak, Guest *guest, Mishap mishap)
{
    soak->mishaps[mishap]++;
    switch (mishap) {
    case MISHAP_JOIN:
        join(soak, guest);
        break;
    case MISHAP_LEAVE:
        client_leave(guest->client);
        break;
    case MISHAP_DROP:
        remove_client(guest);
        break;
    case MISHAP_REJOIN:
        rejoin(guest);
        break;
    case MISHAP_VOTE:
        vote(soak, guest);
        break;
    case MISHAP_CHANGE_OF_MIND:
        change_mind(soak, guest->client->session);
        break;
    case MISHAP_NEW_ROUTE:
        guest->route = any_route(&soak->rng);
        break;
    case MISHAP_SERVER_STALL:
        stall_server(soak);
        break;
    default:
        trouble(soak, guest, mishap);
    }
    guest->calm_since_s = soak->rig->now_s;
}

/* What a real client does by itself. */
static void look_after(Soak *soak, Guest *guest)
{
    Client *client = guest->client;
    if (soak->rig->is_frozen || soak->rig->now_s < guest->troubled_until_s) {
        guest->calm_since_s = soak->rig->now_s;
        return;
    }
    client->is_frozen = false;
    client_set_weather(client, guest->route);

    const SessionState state = session_state(client->session);
    if (state == SESSION_PLAYING) {
        guest->has_played = true;
        if (guest->ballot != NULL && session_scene(client->session)->society.poll.awaits_ballot) {
            session_say(client->session, false, guest->ballot);
            guest->ballot = NULL;
        }
    } else if (state == SESSION_ENDED) {
        const bool rejoins = guest->has_played && session_was_cut_off(client->session);
        if (rejoins) {
            befall(soak, guest, MISHAP_REJOIN);
        } else {
            remove_client(guest);
        }
    }
}

void mishaps_befall(Soak *soak)
{
    soak->rig->is_frozen = soak->rig->now_s < soak->stalled_until_s;
    for (Guest *guest = soak->guests; guest < soak->guests + GUESTS; guest++) {
        if (guest->client != NULL) {
            look_after(soak, guest);
        }
    }
    if (!one_in(&soak->rng, TICKS_BETWEEN_MISHAPS)) {
        return;
    }

    Guest *guest = &soak->guests[rng_below(&soak->rng, GUESTS)];
    const Mishap mishap = (Mishap)(1 + rng_below(&soak->rng, MISHAP_COUNT - 1));
    if (guest->client == NULL) {
        befall(soak, guest, MISHAP_JOIN);
    } else if (session_state(guest->client->session) == SESSION_PLAYING &&
               (mishap != MISHAP_SERVER_STALL || one_in(&soak->rng, 4))) {
        befall(soak, guest, mishap);
    }
}
