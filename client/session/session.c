#include "client/session/session.h"

#include <stdlib.h>

#include "client/scene/stage.h"
#include "client/session/placing.h"
#include "client/session/predictor.h"
#include "client/session/sky.h"
#include "proto/wire/message.h"

#define SILENCE_MAX_S 4.0
#define CORRECTION_FADES_S 2.0F
#define CORRECTION_COUNTED_M 0.001F
#define CORRECTED_EASING 0.02F /* a snapshot */

enum {
    SERVER = 0,

    /* When more ticks than this are due at once, the older ones would only arrive late. */
    CATCH_UP_TICKS = 12,

    /* The clock has jumped back if the jet is further ahead of it than this. */
    AHEAD_OF_CLOCK_TICKS = 10,
};

struct Session {
    Snapshot newest;
    Timeline timeline;
    Predictor predictor;
    Sky sky;
    Stage stage;
    Terrain terrain;

    const Catalog *catalog;
    Transport transport;
    SessionState state;
    const char *end_reason;
    double hello_s;
    double heard_s; /* the newest snapshot, or before the first, the hello */

    bool spectates;
    bool is_welcomed;
    SeatId seat; /* NO_SEAT until welcomed, and for a spectator */
    SeatId watched;
    SessionTotals totals;
    float correction_m;
    float corrected;

    /* All other times here are the caller's less the pauses, so that nothing ages in one. */
    double pauses_s;
    double paused_at_s;
    double rested_s; /* on the caller's clock: when an answer was last not awaited */
    bool is_waking;  /* has asked for something that ends the pause */

    Secret secret;
};

static Session *say_hello(Hello hello, const Catalog *catalog, Transport transport, double now_s)
{
    Session *session = calloc(1, sizeof *session);
    if (session == NULL) {
        return NULL;
    }

    session->catalog = catalog;
    session->transport = transport;
    session->hello_s = now_s;
    session->heard_s = now_s;
    session->spectates = hello.spectates;
    session->seat = NO_SEAT;
    session->watched = NO_SEAT;
    stage_start(&session->stage, now_s);
    session->stage.scene.choice = hello.choice;

    message_send(transport, SERVER, &(Message){.kind = MESSAGE_HELLO, .hello = hello});
    return session;
}

Session *session_create(const Name *name, Choice choice, const Catalog *catalog,
                        Transport transport, double now_s)
{
    const Hello hello = {.protocol = PROTOCOL_VERSION, .name = *name, .choice = choice};
    return say_hello(hello, catalog, transport, now_s);
}

Session *session_create_spectator(const Name *name, const Catalog *catalog, Transport transport,
                                  double now_s)
{
    const Hello hello = {.protocol = PROTOCOL_VERSION, .name = *name, .spectates = true};
    return say_hello(hello, catalog, transport, now_s);
}

void session_destroy(Session *session)
{
    free(session);
}

static void end(Session *session, const char *reason)
{
    session->state = SESSION_ENDED;
    session->end_reason = reason;
}

static double unpaused_s(const Session *session, double clock_s)
{
    const bool is_paused = session->stage.scene.match.is_paused;
    return is_paused ? session->paused_at_s : clock_s - session->pauses_s;
}

/* The news of a pause and of its end take equally long, so both sides stand still equally long. */
static void hear_of_pause(Session *session, bool is_paused, double clock_s)
{
    session->paused_at_s = unpaused_s(session, clock_s);
    session->pauses_s = clock_s - session->paused_at_s;
    session->rested_s = clock_s;
    session->is_waking = false;
    session->stage.scene.match.is_paused = is_paused;
}

static void hear_welcome(Session *session, const Welcome *welcome, double now_s)
{
    if ((welcome->seat == NO_SEAT) != session->spectates) {
        end(session, "the server mistook a pilot for a spectator, or the reverse");
        return;
    }

    session->is_welcomed = true;
    session->seat = welcome->seat;
    session->stage.scene.insight.is_offered = welcome->explains && session->spectates;
    session->stage.scene.server_name = welcome->server_name;
    session->timeline = timeline_start(welcome->tick, session->hello_s, now_s);
    predictor_start(&session->predictor, session->catalog, timeline_own(&session->timeline).tick);
}

static Correction hear_snapshot(Session *session, const Snapshot *snapshot, double now_s)
{
    const Instant shown = timeline_shown(&session->timeline);
    if (snapshot->self.aircraft >= session->catalog->aircraft_count ||
        (session->spectates && snapshot->self.status != JET_ABSENT) ||
        !sky_accept(&session->sky, snapshot, session->catalog, shown)) {
        return (Correction){0};
    }

    const bool is_first = session->state == SESSION_JOINING;
    const int32_t ahead =
        is_first ? 1 : ticks_between(session->newest.tick, snapshot->tick) / SNAPSHOT_TICKS;
    session->totals.snapshots++;
    timeline_observe(&session->timeline, snapshot, ahead > 0 ? ahead - 1 : -1, now_s);
    if (ahead < 0) {
        return (Correction){0};
    }

    const OwnJet *before = &session->newest.self;
    session->totals.rounds += (uint16_t)(snapshot->self.rounds_fired - before->rounds_fired);
    session->totals.hits += (uint16_t)(snapshot->self.hits_scored - before->hits_scored);
    session->newest = *snapshot;
    session->heard_s = now_s;
    session->state = SESSION_PLAYING;

    const Correction correction = predictor_reconcile(&session->predictor, snapshot);
    session->correction_m = greater(session->correction_m, correction.distance_m);
    session->corrected = mix(
        session->corrected, correction.distance_m > CORRECTION_COUNTED_M ? 1 : 0, CORRECTED_EASING);
    return correction;
}

static void hear_status(Session *session, const MatchStatus *status, double clock_s)
{
    const TerrainRecipe recipe = status->terrain;
    if (recipe.map >= session->catalog->map_count) {
        return;
    }
    if (!terrain_recipes_match(recipe, session->terrain.recipe)) {
        terrain_generate(&session->terrain, &session->catalog->maps[recipe.map], recipe);
        timeline_expect_stall(&session->timeline);
    }

    Scene *scene = &session->stage.scene;
    if (status->is_paused != scene->match.is_paused) {
        hear_of_pause(session, status->is_paused, clock_s);
    }
    if (status->phase == PHASE_WARM_UP || status->phase == PHASE_LOBBY) {
        scene->feed_count = 0;
    }
    scene->match = *status;
}

static void hear_standings(Scene *scene, const Standings *standings, const Catalog *catalog)
{
    for (int i = 0; i < standings->count; i++) {
        if (standings->lines[i].aircraft >= catalog->aircraft_count) {
            continue;
        }
        Standing *line = &scene->standings[standings->seats[i]];
        const uint16_t ping_ms = line->ping_ms;
        *line = standings->lines[i];
        line->ping_ms = line->occupant == OCCUPANT_PERSON ? ping_ms : 0;
    }
}

static void hear_news(Session *session, const Message *message, double now_s)
{
    Scene *scene = &session->stage.scene;
    switch (message->kind) {
    case MESSAGE_STANDINGS:
        hear_standings(scene, &message->standings, session->catalog);
        break;
    case MESSAGE_PINGS:
        for (int seat = 0; seat < message->pings.count; seat++) {
            scene->standings[seat].ping_ms = message->pings.ping_ms[seat];
        }
        break;
    case MESSAGE_KILL:
        session->totals.kills += !session->spectates && message->kill.killer == session->seat;
        session->totals.deaths += message->kill.victim == session->seat;
        stage_report_kill(&session->stage, &message->kill);
        break;
    case MESSAGE_ANNOUNCEMENT:
        stage_announce(&session->stage, &message->announcement);
        break;
    case MESSAGE_EXPLANATION:
        stage_report_thought(&session->stage, message->explanation.seat, message->explanation.tick,
                             &message->explanation.thought, now_s);
        break;
    default:
        break;
    }
}

Correction session_receive(Session *session, Packet packet, double clock_s)
{
    const double now_s = unpaused_s(session, clock_s);
    Message message;
    if (session->state == SESSION_ENDED || !message_decode(packet, &message)) {
        return (Correction){0};
    }

    if (message.kind == MESSAGE_GOODBYE) {
        end(session, GOODBYE_REASONS[message.goodbye]);
    } else if (!session->is_welcomed) {
        if (message.kind == MESSAGE_WELCOME) {
            hear_welcome(session, &message.welcome, now_s);
        }
    } else if (message.kind == MESSAGE_SNAPSHOT) {
        return hear_snapshot(session, &message.snapshot, now_s);
    } else if (message.kind == MESSAGE_STATUS) {
        hear_status(session, &message.status, clock_s);
    } else {
        hear_news(session, &message, now_s);
    }
    return (Correction){0};
}

static void compose_view(const Session *session, OwnJet self, Instant shown, View *view)
{
    const float lag_ticks = timeline_lag_ticks(&session->timeline);
    view->catalog = session->catalog;
    view->terrain = &session->terrain;
    view->has_missiles = session->newest.has_missiles;
    view->tick = session->predictor.tick;
    view->mode = session->stage.scene.match.mode;
    view->arena = session->newest.arena;
    view->weapons_hot = session->newest.weapons_hot;
    view->seat = session->seat;
    view->self = self;
    if (session->spectates && session->watched != NO_SEAT) {
        view->self.team = session->stage.scene.standings[session->watched].team;
    }
    view->unrewound_s = clamp((lag_ticks - REWIND_MAX_TICKS) * TICK_S, 0, 1);
    view->bearing = session->newest.bearing;
    sky_show(&session->sky, shown, view);
    for (int i = 0; i < view->contact_count; i++) {
        Contact *contact = &view->contacts[i];
        contact->is_person =
            session->stage.scene.standings[contact->seat].occupant == OCCUPANT_PERSON;
    }
    place_missiles(view, lag_ticks * TICK_S);
    place_flags(view, &session->newest);
}

static void send_input(const Session *session)
{
    Message message;
    message.kind = MESSAGE_INPUT;
    message.input = (Input){
        .tick = session->predictor.tick,
        .count = INPUT_HISTORY_MAX,
        .rewind_ticks = timeline_lag_ticks(&session->timeline),
        .sent_ms = timeline_stamp_ms(&session->timeline),
        .receipt = session->sky.receipt,
        .watched = session->watched,
    };
    for (Tick age = 0; age < INPUT_HISTORY_MAX; age++) {
        message.input.history[age] =
            predictor_controls(&session->predictor, message.input.tick - age);
    }
    message_send(session->transport, SERVER, &message);
}

static void fly_tick(Session *session, Pilot pilot)
{
    Predictor *predictor = &session->predictor;
    const Instant shown = instant_before(predictor->tick, timeline_lag_ticks(&session->timeline));

    View view;
    compose_view(session, predictor->jet, shown, &view);
    predictor_step(predictor, pilot.fly(pilot.context, &view));
    send_input(session);
}

static double unanswered_s(Session *session, double clock_s)
{
    if (!session->stage.scene.match.is_paused) {
        return unpaused_s(session, clock_s) - session->heard_s;
    }
    if (!session->is_waking) {
        session->rested_s = clock_s;
    }
    return clock_s - session->rested_s;
}

void session_update(Session *session, Pilot pilot, double clock_s)
{
    const double now_s = unpaused_s(session, clock_s);
    if (session->state != SESSION_ENDED && unanswered_s(session, clock_s) > SILENCE_MAX_S) {
        const bool has_played = session->state == SESSION_PLAYING;
        end(session, has_played ? "the server fell silent" : "the server does not answer");
    }
    if (session->state != SESSION_PLAYING) {
        return;
    }

    const float elapsed_s = (float)(now_s - session->timeline.now_s);
    timeline_advance(&session->timeline, now_s);
    blend_fade(&session->predictor.blend, elapsed_s);
    sky_fade_blends(&session->sky, elapsed_s);
    session->correction_m *= expf(-elapsed_s / CORRECTION_FADES_S);

    /* The tick that the clock is in is flown whole, and drawn in part. */
    const Tick due = timeline_own(&session->timeline).tick + 1;
    const int32_t behind = ticks_between(session->predictor.tick, due);
    if (behind > CATCH_UP_TICKS || behind < -AHEAD_OF_CLOCK_TICKS) {
        predictor_skip_to(&session->predictor, due - 1);
    }
    while (ticks_between(session->predictor.tick, due) > 0) {
        fly_tick(session, pilot);
    }
}

const Scene *session_scene(Session *session)
{
    const Timeline *timeline = &session->timeline;
    const Predictor *predictor = &session->predictor;
    const Instant own = timeline_own(timeline);
    const Instant shown = timeline_shown(timeline);
    const float share = clamp(1 + ticks_until(predictor->tick, own), 0, 1);

    Scene *scene = &session->stage.scene;
    const double now_s = fmax(timeline->now_s, scene->time_s);
    const float elapsed_s = (float)(now_s - scene->time_s);
    stage_advance(&session->stage, now_s, &session->catalog->cannon);
    compose_view(session, predictor_drawn(predictor, share), shown, &scene->view);
    stage_react(&session->stage, elapsed_s);

    const float silence_s = greater((float)(now_s - session->heard_s), 0);
    scene->controls = predictor_controls(predictor, predictor->tick);
    scene->phase_left_s = greater(-ticks_until(scene->match.phase_end, own) * TICK_S, 0);
    scene->respawn_in_s = greater(session->newest.respawn_in_s - silence_s, 0);
    scene->network = (NetworkFigures){
        .ping_s = timeline_round_trip_s(timeline),
        .correction_m = session->correction_m,
        .corrected = session->corrected,
        .interpolation_delay_s = timeline_delay_s(timeline),
        .contacts_age_ticks = -ticks_until(predictor->tick, shown),
        .loss = timeline->loss,
        .silence_s = silence_s,
    };
    return scene;
}

void session_watch(Session *session, SeatId seat)
{
    session->watched = seat;
}

void session_choose(Session *session, Choice choice)
{
    session->stage.scene.choice = choice;
    message_send(session->transport, SERVER, &(Message){.kind = MESSAGE_CHOICE, .choice = choice});
}

void session_set_ready(Session *session, bool is_ready)
{
    message_send(session->transport, SERVER,
                 &(Message){.kind = MESSAGE_READY, .is_ready = is_ready});
}

static void send_command(const Session *session, OwnerCommand command)
{
    if (session->stage.scene.owns_server) {
        command.secret = session->secret;
        message_send(session->transport, SERVER,
                     &(Message){.kind = MESSAGE_COMMAND, .command = command});
    }
}

void session_claim(Session *session, const Secret *secret)
{
    session->secret = *secret;
    session->stage.scene.owns_server = true;
    send_command(session, (OwnerCommand){.kind = OWNER_CLAIM});
}

void session_pause(Session *session)
{
    /* Before the first snapshot there would be no scene to stand still. */
    if (session->state == SESSION_PLAYING) {
        send_command(session, (OwnerCommand){.kind = OWNER_PAUSE});
    }
}

void session_resume(Session *session)
{
    session->is_waking = true;
    send_command(session, (OwnerCommand){.kind = OWNER_RESUME});
}

void session_restart(Session *session)
{
    session->is_waking = true;
    send_command(session, (OwnerCommand){.kind = OWNER_RESTART});
}

void session_start_match(Session *session)
{
    send_command(session, (OwnerCommand){.kind = OWNER_START});
}

void session_return_to_lobby(Session *session)
{
    send_command(session, (OwnerCommand){.kind = OWNER_RETURN_TO_LOBBY});
}

void session_set_rules(Session *session, Rules rules)
{
    send_command(session, (OwnerCommand){.kind = OWNER_SET_RULES, .rules = rules});
}

bool session_is_resting(const Session *session)
{
    return session->stage.scene.match.is_paused && !session->is_waking;
}

SessionState session_state(const Session *session)
{
    return session->state;
}

const char *session_end_reason(const Session *session)
{
    return session->end_reason;
}

SessionTotals session_totals(const Session *session)
{
    return session->totals;
}
